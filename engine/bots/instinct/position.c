/* The table, as one seat knows it. */
#include <string.h>

#include "engine/bots/instinct/senses.h"

/* About what a dollar is worth, in tech. */
static const float DOLLAR = 0.4f;

void glance_round(const BotContext *bot, const BotMemory *memory, Glance *glance)
{
    const Table *table = bot->table;

    *glance = (Glance){*bot, memory, .chief = NONE};
    guess_safes(bot, &glance->guess);
    for (int i = 0; i < table->player_count; i++) {
        Seat seat = (bot->seat + i) % table->player_count;
        const Player *player = &table->players[seat];
        float *score = &glance->scores[seat];

        *score = (float)(player->reputation * bot->deck->numbers.reputation_worth + player->tech +
                         table_icons(table, bot->deck, seat));
        for (uint32_t safes = player->safes; safes;) {
            *score += glance->guess.worth[take_bit(&safes)];
        }
        if (i == 1 || (i > 1 && *score > glance->scores[glance->chief])) {
            glance->chief = seat;
        }
    }
    for (uint32_t safes = table->in_town; safes;) {
        SafeId safe = take_bit(&safes);

        if (has_seen(bot, safe)) {
            glance->best_known = larger(glance->best_known, glance->guess.worth[safe]);
        }
    }
}

void sense_rule(const Rule *rule, RuleInputs *inputs)
{
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->count; clause++) {
        switch (clause->kind) {
        case CLAUSE_WHEN:
            inputs->moments[clause->moment] += 1;
            flag_each(inputs->slots, clause->moment == WHEN_PLAY ? clause->slots : 0);
            for (int i = 0; i < clause->effect.count; i++) {
                flag_step(inputs->ops, RULE_OPS, clause->effect.steps[i].op);
            }
            break;
        case CLAUSE_CHANGE:
            inputs->sets[clause->figure] += clause->sets;
            inputs->raises[clause->figure] += scaled(clause->amount, 2);
            break;
        case CLAUSE_HONEST:
            inputs->excuses += 1;
            flag_each(inputs->slots, clause->slots);
            break;
        default:
            inputs->shuts[clause->where] += 1;
        }
    }
}

int shown_claims(const Dossier *dossier, bool honest)
{
    int count = 0;

    for (const Claim *claim = dossier->claims; claim < dossier->claims + dossier->claim_count;
         claim++) {
        count += claim->shown && (claim->card == claim->slot) == honest;
    }
    return count;
}

/* `player` stands for any seat, and so may be asked only about public things. */
static void sense_crew(const BotContext *player, PlayerInputs *inputs)
{
    uint32_t spaces = table_crew(player->table, player->seat);

    inputs->crew[count_bits(spaces)] += 1;
    while (spaces) {
        Scoundrel scoundrel = own(player)->crew[take_bit(&spaces)];
        const Trait *trait = &player->deck->traits[scoundrel.trait];
        const Effect *effect = &player->deck->jobs[scoundrel.job].effect;
        float uses = scaled(uses_to_come(player, trait), 2);

        inputs->crew_worth +=
            scaled(scoundrel_worth(player, scoundrel) - scoundrel_tech(player->deck, scoundrel), 4);
        flag_each(inputs->crew_slots, trait->slots);
        for (int i = 0; i < effect->count; i++) {
            inputs->crew_ops[effect->steps[i].op] += uses;
        }
    }
}

static float best_hire(const BotContext *player)
{
    float best = 0;

    for (int space = 0; space < SALOON_SPACES; space++) {
        Scoundrel scoundrel = player->table->saloon[space];

        if (scoundrel_exists(scoundrel)) {
            best = larger(best, scoundrel_worth(player, scoundrel) -
                                    DOLLAR * scoundrel_cost(player->deck, scoundrel));
        }
    }
    return scaled(best, 3);
}

static void sense_henchmen(const Player *player, const Dossier *dossier, PlayerInputs *inputs)
{
    flag_step(inputs->free_henchmen, HENCHMEN + 1, player->free_henchmen);
    inputs->jailed += scaled(player->jailed, 2);
    inputs->doubts_out += scaled(HENCHMEN - player->free_henchmen - player->jailed, 2);
    for (uint32_t slots = player->slots_used; slots;) {
        inputs->doubted_cards += player->slots[take_bit(&slots)].doubters ? 0.5f : 0;
    }
    inputs->bluffs_shown += scaled(shown_claims(dossier, false), 3);
    inputs->truths_shown += scaled(shown_claims(dossier, true), 3);
    inputs->doubts += scaled(dossier->doubts, 4);
    inputs->let_goes += scaled(dossier->let_goes, 8);
}

static void sense_player(const Glance *glance, Seat seat, PlayerInputs *inputs)
{
    const Table *table = glance->bot.table;
    const Deck *deck = glance->bot.deck;
    const Player *player = &table->players[seat];
    const Dossier *dossier = &glance->memory->players[seat];
    const BotContext context = {table, deck, glance->bot.style, seat};

    inputs->money += scaled(player->money, 6);
    flag_step(inputs->money_steps, MONEY_STEPS, player->money);
    inputs->reputation += scaled(player->reputation, 3);
    inputs->near_top += player->reputation == deck->numbers.reputation_max - 1;
    inputs->at_top += player->reputation == deck->numbers.reputation_max;
    inputs->at_bottom += player->reputation == deck->numbers.reputation_min;
    flag_step(inputs->safes, SAFE_STEPS, count_bits(player->safes));
    inputs->room += scaled(table_safe_limit(table, deck, seat) - count_bits(player->safes), 1);
    inputs->steal_due += steal_is_due(&context);
    inputs->town_seen += scaled(count_bits(dossier->seen & table->in_town), 3);
    flag_step(inputs->hand_size, HAND_SIZE + 1, player->hand_size);
    flag_each(inputs->slots_used, player->slots_used);
    flag_each(inputs->marks, seat == glance->bot.seat ? ~player->marks & ALL_CARDS : 0);
    inputs->score += scaled(glance->scores[seat], 12);
    inputs->lead += scaled(glance->scores[seat] - glance->scores[glance->bot.seat], 4);
    inputs->best_hire += side_of(glance, seat) != SIDE_OTHERS ? best_hire(&context) : 0;
    sense_henchmen(player, dossier, inputs);
    sense_crew(&context, inputs);
    sense_rule(&deck->rules[player->talent], &inputs->talent);
}

static void sense_own_cards(const BotContext *bot, PositionInputs *inputs)
{
    const Table *table = bot->table;

    flag_each(inputs->hand, bot->hand);
    inputs->bound_to_bluff = (float)bound_to_bluff(bot->hand, own(bot)->slots_used);
    for (uint32_t slots = own(bot)->slots_used; slots;) {
        Slot slot = take_bit(&slots);
        Card card = bot->played[bot->seat][slot];
        int doubters = count_bits(own(bot)->slots[slot].doubters);
        bool honest = table_is_honest(table, bot->deck, bot->seat, card, slot);

        inputs->played[card] = 1;
        inputs->caught += !honest && doubters > 0;
        inputs->trapped += honest ? doubters : 0;
        inputs->bluffing_now += !honest && table->active == bot->seat && table->turn.slot == slot;
    }
}

static void sense_own_safes(const Glance *glance, PositionInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    float worst = own(bot)->safes ? CERTAIN : 0;
    float second = 0;
    bool best_is_met = false;

    for (uint32_t safes = bot->table->in_town; safes;) {
        SafeId safe = take_bit(&safes);
        float worth = has_seen(bot, safe) ? glance->guess.worth[safe] : 0;

        second = worth < glance->best_known || best_is_met ? larger(second, worth) : second;
        best_is_met |= worth == glance->best_known;
    }
    for (uint32_t safes = own(bot)->safes; safes;) {
        worst = smaller(worst, glance->guess.worth[take_bit(&safes)]);
    }
    inputs->best_known = scaled(larger(0, glance->best_known - bot->deck->mean_safe), 2);
    flag_step(inputs->best_known_steps, NUMBER_STEPS, (int)glance->best_known);
    inputs->second_known = scaled(larger(0, second - bot->deck->mean_safe), 2);
    inputs->worst_held = scaled(worst, 5);
    inputs->steal = scaled(steal_worth(bot, &glance->guess, bot->table->in_town), 5);
    for (int location = 0; location < LOCATION_COUNT; location++) {
        inputs->unseen_mean[location] =
            scaled(glance->guess.mean[location] - bot->deck->mean_safe, 1);
    }
}

static void sense_moment(const Glance *glance, PositionInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    const Table *table = bot->table;

    inputs->always = 1;
    inputs->players[table->player_count] = 1;
    inputs->day[table->day] = 1;
    flag_step(inputs->days_left, MAX_DAYS, days_after_today(bot));
    inputs->place[place_in_order(table, table->first, bot->seat)] = 1;
    inputs->time_left = scaled(turns_left(bot), 8);
    inputs->rival_cards_left = scaled(rival_cards_to_come(table, bot->seat), 4);
    inputs->phase[table->phase] = 1;
    inputs->purpose[table->decision.purpose] = 1;
    inputs->active[side_of(glance, table->active)] = 1;
    inputs->slot[table->turn.slot] = 1;
    flag_each(inputs->variants, table->variants & ALL_VARIANTS);
    sense_rule(&bot->deck->rules[table_headline(table)], &inputs->today);
    sense_rule(&bot->deck->rules[table_next_headline(table)], &inputs->tomorrow);
}

void sense_position(const Glance *glance, PositionInputs *inputs)
{
    memset(inputs, 0, sizeof *inputs);
    sense_moment(glance, inputs);
    for (Seat seat = 0; seat < glance->bot.table->player_count; seat++) {
        sense_player(glance, seat, &inputs->sides[side_of(glance, seat)]);
    }
    sense_own_cards(&glance->bot, inputs);
    sense_own_safes(glance, inputs);
    flag_lead(inputs->lead_steps, glance->scores[glance->bot.seat] - glance->scores[glance->chief]);
}
