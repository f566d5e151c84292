/* Which card to play where, and whom to doubt. */
#include <math.h>
#include <string.h>

#include "engine/bots/heuristics/judge.h"

const float DOUBT_TEMPERATURE = 0.35f;
static const float PLAN_TEMPERATURE = 0.25f;

/* How tempting each slot is to doubt, as the owner's next card after `played` others. It reads
 * public facts only, so the owner can work it out too. The doubter must have a free henchman. */
static void suspect(const BotContext *bot, Seat doubter, Seat owner, int played,
                    float suspicion[LAST_SLOT + 1])
{
    const Weights *weights = bot->style->weights;
    const Player *watcher = &bot->table->players[doubter];
    const Player *player = &bot->table->players[owner];
    bool steal_to_come =
        played < HAND_SIZE - 1 && !has_bit(player->slots_used, bot->deck->steal_slot);
    float any = weights->suspicion_by_order[played] +
                weights->suspicion_by_spare[watcher->free_henchmen - 1] +
                weights->suspicion_per_card * rival_cards_to_come(bot->table, doubter) +
                weights->suspicion_of_leader * (player->reputation - watcher->reputation) +
                (days_after_today(bot) == 0 ? weights->suspicion_last_day : 0);

    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        suspicion[slot] =
            any + weights->suspicion[slot] +
            (steal_to_come && slot != bot->deck->steal_slot ? weights->suspicion_steal_due : 0);
    }
    for (uint32_t spaces = table_crew(bot->table, owner); spaces;) {
        uint32_t slots = bot->deck->traits[player->crew[take_bit(&spaces)].trait].slots;

        while (slots) {
            suspicion[take_bit(&slots)] += weights->suspicion_crew;
        }
    }
    if (bot->table->variants) {
        change_suspicion(bot, doubter, owner, suspicion);
    }
}

void expect_doubts(const BotContext *bot, Seat keenest, const float doubted[LAST_SLOT + 1],
                   Prospects *prospects)
{
    const Weights *weights = bot->style->weights;
    int played = count_bits(own(bot)->slots_used);
    int most = keenest != NONE ? bot->table->players[keenest].free_henchmen : 0;
    float risk = weights->risk[most];
    float if_doubted = weights->bluff_doubted;

    for (uint32_t rivals = table_rivals(bot->table, bot->seat); most > 0 && rivals;) {
        Seat rival = take_bit(&rivals);

        if (rival != keenest && bot->table->players[rival].free_henchmen > 0) {
            risk += weights->risk_per_rival;
        }
    }
    if (most > 0) {
        risk += days_after_today(bot) == 0 ? weights->risk_last_day : 0;
        if_doubted += bot->table->variants ? extra_bluff_cost(bot, keenest) : 0;
    }
    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        prospects->bluff_cost[slot] =
            weights->bluff[slot] * risk + if_doubted * doubted[slot] - bot->style->manner.daring;
        prospects->bluff_now[slot] =
            most > 0 ? weights->bluff_now[played] + weights->bluff_now_doubted * doubted[slot]
                     : weights->bluff_unwatched;
        prospects->truth_now[slot] = weights->truth_now_doubted * doubted[slot];
    }
}

/* What bluffs cost, going by the rival with the most free henchmen. */
static void add_watchers(const BotContext *bot, Prospects *prospects)
{
    float doubted[LAST_SLOT + 1] = {0};
    Seat keenest = NONE;
    int most = 0;

    for (uint32_t rivals = table_rivals(bot->table, bot->seat); rivals;) {
        Seat rival = take_bit(&rivals);
        int free_henchmen = bot->table->players[rival].free_henchmen;

        keenest = free_henchmen > most ? rival : keenest;
        most = at_least(most, free_henchmen);
    }
    if (keenest != NONE) {
        suspect(bot, keenest, bot->seat, count_bits(own(bot)->slots_used), doubted);
        /* From 0 to 1, like the logistic curve that doubts are drawn by, but quicker. */
        for (int slot = 0; slot <= LAST_SLOT; slot++) {
            doubted[slot] =
                0.5f + 0.5f * doubted[slot] / (DOUBT_TEMPERATURE + fabsf(doubted[slot]));
        }
    }
    expect_doubts(bot, keenest, doubted, prospects);
}

static void add_crew(const BotContext *bot, Prospects *prospects)
{
    for (uint32_t spaces = table_crew(bot->table, bot->seat); spaces;) {
        int space = take_bit(&spaces);
        Scoundrel scoundrel = own(bot)->crew[space];
        const Trait *trait = &bot->deck->traits[scoundrel.trait];
        uint32_t slots = trait->slots & prospects->empty_slots;
        float worth = slots ? larger(0, use_worth_now(bot, scoundrel, space)) : 0;
        bool ready =
            worth > 0 && table_check_twist(bot->table, bot->deck, bot->seat, space) == REFUSAL_NONE;

        while (ready && slots) {
            prospects->worth[take_bit(&slots)] += worth * bot->style->weights->crew_share;
        }
    }
}

static void add_leader(const BotContext *bot, Prospects *prospects)
{
    const Weights *weights = bot->style->weights;
    bool steal_to_come = steal_is_due(bot) || days_after_today(bot) > 0;
    float scout = weights->op[OP_SCOUT] * (steal_to_come ? 1 : weights->stale_news) +
                  moment_worth(bot, WHEN_SCOUT, 0);

    for (uint32_t slots = prospects->empty_slots; slots;) {
        Slot slot = take_bit(&slots);
        const Effect *effect = &bot->deck->abilities[slot];
        Guess guess;

        if (slot == bot->deck->steal_slot) {
            guess_safes(bot, &guess);
            float steal = steal_worth(bot, &guess, bot->table->in_town);
            bool room = has_room_for_safe(bot);

            prospects->worth[slot] += steal * (room ? weights->steal_room : weights->steal_swap) +
                                      moment_worth(bot, WHEN_STEAL, 0);
            prospects->haste[slot] += room ? weights->steal_haste * (steal - par_of(bot)) : 0;
        } else if (effect->count == 1 && effect->steps[0].op == OP_SCOUT) {
            prospects->worth[slot] += scout;
        } else {
            prospects->worth[slot] += effect_worth_now(bot, effect, NONE);
        }
    }
}

static void add_rules(const BotContext *bot, Prospects *prospects)
{
    memset(prospects->excused, 0, sizeof prospects->excused);
    for (uint32_t slots = bot->table->variants ? prospects->empty_slots : 0; slots;) {
        Slot slot = take_bit(&slots);

        prospects->worth[slot] += triggered_worth(bot, WHEN_PLAY, slot);
        prospects->excused[slot] =
            table_honest_cards(bot->table, bot->deck, bot->seat, slot) & ~bit(slot);
    }
}

void survey_slots(const BotContext *bot, Prospects *prospects)
{
    const Weights *weights = bot->style->weights;

    prospects->empty_slots = ALL_SLOTS & ~own(bot)->slots_used;
    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        prospects->worth[slot] = weights->slot[slot] + bot->style->manner.slots[slot];
        prospects->haste[slot] = weights->haste[slot] + bot->style->manner.slots[slot];
    }
    add_watchers(bot, prospects);
    add_leader(bot, prospects);
    add_crew(bot, prospects);
    add_rules(bot, prospects);
}

/* The card with the least to gain from its own slot. The hand must not be empty. */
static Card spare_card(const float net[], uint32_t hand)
{
    Card spare = take_bit(&hand);

    while (hand) {
        Card card = take_bit(&hand);

        spare = net[card] < net[spare] ? card : spare;
    }
    return spare;
}

/* The worst of the best `count` slots: the last that the day has a turn for. */
static float cut_off(const float net[], int count)
{
    float cut = -CERTAIN * 2;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        int as_good = 0;

        for (int other = FIRST_SLOT; other <= LAST_SLOT; other++) {
            as_good += net[other] >= net[slot];
        }
        cut = as_good >= count ? larger(cut, net[slot]) : cut;
    }
    return cut;
}

/* The best slot that the hand has no card for, but in which one of its cards is excused; or 0. */
static Slot best_excuse(const Prospects *prospects, CardSet hand)
{
    Slot best = 0;

    for (uint32_t slots = prospects->empty_slots & ~hand; slots;) {
        Slot slot = take_bit(&slots);

        if ((prospects->excused[slot] & hand) &&
            (best == 0 || prospects->worth[slot] > prospects->worth[best])) {
            best = slot;
        }
    }
    return best;
}

/* The hand will fill the best slots sooner or later, so among those only timing counts. */
static void rate_plain_plans(const Prospects *prospects, const Style *style, Seat seat,
                             CardSet hand, Choices *choices)
{
    uint32_t honest = style->bluffs == HABIT_ALWAYS ? 0 : hand;
    int cards = count_bits(hand);
    float net[LAST_SLOT + 1];

    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        float cost = prospects->bluff_cost[slot] + (style->bluffs == HABIT_NEVER ? CERTAIN : 0);

        net[slot] = !has_bit(prospects->empty_slots, slot)
                        ? -CERTAIN * 2
                        : prospects->worth[slot] - (has_bit(honest, slot) ? 0 : cost);
    }
    float cut = cut_off(net, cards);
    float earliness = (float)(cards - 1) / (HAND_SIZE - 1);
    Card spare = spare_card(net, hand);

    choices->temperature = PLAN_TEMPERATURE + style->haze;
    choices->list.count = 0;
    for (uint32_t slots = prospects->empty_slots & ~(cards == 1 ? hand & ~honest : 0); slots;) {
        Slot slot = take_bit(&slots);
        Card card = has_bit(honest, slot) ? slot
                    : spare != slot       ? spare
                                          : spare_card(net, hand & ~bit(slot));
        float timing = prospects->haste[slot] +
                       (card != slot ? prospects->bluff_now[slot] : prospects->truth_now[slot]);

        choices->ratings[choices->list.count] = smaller(0, net[slot] - cut) + timing * earliness;
        choices->list.moves[choices->list.count++] =
            (Move){MOVE_PLAN, seat, .card = card, .slot = slot};
    }
}

/* An excused card is rated as though it were the slot's own. */
void rate_plans(const Prospects *prospects, const Style *style, Seat seat, CardSet hand,
                Choices *choices)
{
    Slot slot = best_excuse(prospects, hand);
    Card card = slot ? lowest_bit(prospects->excused[slot] & hand) : 0;

    if (slot == 0 || (has_bit(prospects->empty_slots, card) &&
                      prospects->worth[card] >= prospects->worth[slot])) {
        rate_plain_plans(prospects, style, seat, hand, choices);
        return;
    }
    rate_plain_plans(prospects, style, seat, hand ^ bit(card) ^ bit(slot), choices);
    for (Move *plan = choices->list.moves; plan < choices->list.moves + choices->list.count;
         plan++) {
        plan->card = plan->card == slot ? card : plan->card;
    }
}

/* The card must have been seen. */
static bool is_honest(const BotContext *bot, Seat owner, Slot slot)
{
    return table_is_honest(bot->table, bot->deck, owner, bot->played[owner][slot], slot);
}

/* Whether the seat has seen in other slots every card that would be honest in this one. */
static bool claim_is_impossible(const BotContext *bot, Seat owner, Slot claimed)
{
    const Player *rival = &bot->table->players[owner];
    CardSet honest = table_honest_cards(bot->table, bot->deck, owner, claimed);

    for (uint32_t slots = rival->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        if (has_bit(rival->slots[slot].seen_by, bot->seat)) {
            honest &= ~bit(bot->played[owner][slot]);
        }
    }
    return honest == 0;
}

float rate_doubt(const BotContext *bot, Seat owner, Slot slot)
{
    const Table *table = bot->table;
    const PlayedCard *card = &table->players[owner].slots[slot];
    int spare = own(bot)->free_henchmen - 1;
    float suspicion[LAST_SLOT + 1];

    if (bot->style->doubts != HABIT_USUAL) {
        return bot->style->doubts == HABIT_ALWAYS ? CERTAIN : -CERTAIN;
    }
    if (has_bit(card->seen_by, bot->seat)) {
        return is_honest(bot, owner, slot) ? -CERTAIN : CERTAIN;
    }
    if (claim_is_impossible(bot, owner, slot) ||
        (days_after_today(bot) == 0 && spare >= rival_cards_to_come(table, bot->seat))) {
        return SURE_BLUFF;
    }
    suspect(bot, bot->seat, owner, card->order - 1, suspicion);
    return suspicion[slot] + bot->style->manner.suspicion +
           (card->doubters ? bot->style->weights->suspicion_shared : 0);
}

/* The slots of the active seat's face-down cards that are honest, or that are bluffs. */
uint32_t own_hidden_cards(const BotContext *bot, bool honest)
{
    uint32_t found = 0;

    for (uint32_t slots = own(bot)->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        if (own(bot)->slots[slot].face_up == NONE && is_honest(bot, bot->seat, slot) == honest) {
            found |= bit(slot);
        }
    }
    return found;
}

/* Turning up this turn's card stops any doubt: good for a bluff, a pity for the truth. */
static float rate_reveal(const BotContext *bot, Slot slot, bool wants_honest)
{
    bool honest = is_honest(bot, bot->seat, slot);
    bool open_to_doubt = slot == bot->table->turn.slot && table_undecided(bot->table) != 0;

    return (honest == wants_honest ? 1.5f : -0.1f) + (!open_to_doubt ? 0 : honest ? -0.2f : 1);
}

float rate_card_pick(const BotContext *bot, uint8_t target)
{
    const Table *table = bot->table;
    Seat owner = target_seat(target);
    Slot slot = target_slot(target);

    switch (table->decision.purpose) {
    case PURPOSE_SWAP_CARD:
        return has_bit(ALL_SLOTS & ~own(bot)->slots_used, target) ? -0.3f : 1;
    case PURPOSE_SPY_CARD:
        return table->players[owner].slots[slot].doubters ? 0 : 0.1f;
    case PURPOSE_DOUBT:
        return rate_doubt(bot, owner, slot);
    case PURPOSE_CALL_OFF: /* those on an honest card are better left to go to jail */
        return is_honest(bot, owner, slot) ? -1 : 1 + count_bits(own(bot)->slots[slot].doubters);
    default:
        return rate_reveal(bot, slot, table->decision.purpose == PURPOSE_REVEAL_HONEST);
    }
}
