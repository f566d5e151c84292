/* One move, as the seat that would make it sees it. */
#include <string.h>

#include "engine/bots/counting.h"
#include "engine/bots/instinct/senses.h"

static void flag_chance(float steps[CHANCE_STEPS], float chance)
{
    flag_step(steps, CHANCE_STEPS, (int)(chance * (CHANCE_STEPS - 1) + 0.5f));
}

static void flag_ops(float ops[OP_COUNT], const Effect *effect, float amount)
{
    for (int i = 0; i < effect->count; i++) {
        ops[effect->steps[i].op] += amount;
    }
}

static void sense_plan(const BotContext *bot, const Options *options, Move plan, PlanInputs *inputs)
{
    const Prospects *prospects = &options->prospects;
    bool honest = plan.card == plan.slot || has_bit(prospects->excused[plan.slot], plan.card);
    int order = HAND_SIZE - count_bits(bot->hand);
    CardSet kept = bot->hand & ~bit(plan.card);
    uint32_t left = prospects->empty_slots & ~bit(plan.slot);

    inputs->slot[honest][plan.slot] = 1;
    flag_step(inputs->order[honest], HAND_SIZE, order);
    inputs->order_and_slot[at_least(0, order)][plan.slot] = 1;
    inputs->card[plan.card] = !honest;
    inputs->is_spare = !honest && plan.card == options->spares[plan.slot];
    inputs->wastes_card = kept && has_bit(left, plan.card);
    inputs->wasted_worth = inputs->wastes_card * scaled(prospects->worth[plan.card], 3);
    inputs->worth = scaled(prospects->worth[plan.slot], 3);
    inputs->haste = scaled(prospects->haste[plan.slot], 2);
    inputs->bluff_cost = honest ? 0 : scaled(prospects->bluff_cost[plan.slot], 3);
    flag_chance(inputs->looks_held[honest], options->looks_held[plan.slot]);
    inputs->bound_to_bluff = (float)bound_to_bluff(kept, ALL_SLOTS & ~left);
    while (left) {
        Slot other = take_bit(&left);

        inputs->better_slots += prospects->worth[other] > prospects->worth[plan.slot] ? 0.4f : 0;
        inputs->honest_worth_left += has_bit(kept, other) ? scaled(prospects->worth[other], 5) : 0;
    }
    for (uint32_t crew = table_would_fire(bot->table, bot->deck, bot->seat, plan.slot); crew;) {
        inputs->crew += 0.5f;
        flag_ops(inputs->ops, &bot->deck->jobs[own(bot)->crew[take_bit(&crew)].job].effect, 1);
    }
}

/* The public count, put right by any cards that the seat has had a look at. */
static void sense_count(const Glance *glance, Seat owner, Slot slot, DoubtInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    const Player *player = &bot->table->players[owner];
    CardSet honest = table_honest_cards(bot->table, bot->deck, owner, slot);

    count_in_public(bot->table, glance->memory, owner, slot, inputs->others_look_held);
    inputs->excuses = (float)(count_bits(honest) - 1);
    for (uint32_t slots = player->slots_used; slots;) {
        Slot other = take_bit(&slots);
        Card card =
            has_bit(player->slots[other].seen_by, bot->seat) ? bot->played[owner][other] : NONE;

        if (card != NONE && other == slot) {
            inputs->is_honest = has_bit(honest, card);
            inputs->is_bluff = !has_bit(honest, card);
        } else if (card != NONE) {
            inputs->others_look_held[card] = 0;
        }
    }
    inputs->looks_held = inputs->others_look_held[slot];
    flag_chance(inputs->looks_held_steps, inputs->looks_held);
}

static void sense_doubt(const Glance *glance, Seat owner, Slot slot, DoubtInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    const Player *player = &bot->table->players[owner];
    const Dossier *dossier = &glance->memory->players[owner];
    int order = player->slots[slot].order - 1;

    inputs->slot[slot] = inputs->order[order] = inputs->order_and_slot[order][slot] = 1;
    sense_count(glance, owner, slot, inputs);
    for (uint32_t spaces = table_crew(bot->table, owner); spaces;) {
        uint32_t slots = bot->deck->traits[player->crew[take_bit(&spaces)].trait].slots;

        inputs->crew += has_bit(slots, slot) ? 0.7f : 0;
        flag_each(inputs->crew_slots, slots & ~player->slots_used);
    }
    for (uint32_t slots = player->slots_used & ~bit(slot); slots;) {
        Slot other = take_bit(&slots);

        inputs->slots_used[other] = 1;
        inputs->doubted_before += player->slots[other].doubters ? 0.7f : 0;
        inputs->unwatched_before += player->slots[other].doubters ? 0 : 0.5f;
    }
    inputs->doubters = (float)count_bits(player->slots[slot].doubters);
    inputs->is_chief = owner == glance->chief;
    inputs->lead = scaled(glance->scores[owner] - glance->scores[bot->seat], 5);
    inputs->at_bottom = player->reputation == bot->deck->numbers.reputation_min;
    inputs->money = scaled(player->money, 6);
    inputs->room = count_bits(player->safes) < table_safe_limit(bot->table, bot->deck, owner);
    inputs->bluffs_shown = scaled(shown_claims(dossier, false), 2);
    inputs->truths_shown = scaled(shown_claims(dossier, true), 2);
}

static void sense_mark(const Glance *glance, Mark mark, MarkInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    SafeId safe = bot->table->decision.safe;
    int number = bot->deck->numbers.marks[mark];

    inputs->held = bot->table->safes[safe].holder != NONE;
    if (inputs->held || !has_seen(bot, safe)) {
        return;
    }
    int value = value_of(bot, safe);

    inputs->truth = number == value;
    inputs->on_best = glance->guess.worth[safe] >= larger(glance->best_known, par_of(bot));
    inputs->truth_on_best = inputs->truth * inputs->on_best;
    inputs->truth_with_steal_due = inputs->truth_on_best * steal_is_due(bot);
    inputs->plausible = location_holds(bot->deck, location_of(safe), number);
    inputs->rivals_know = bot->table->safes[safe].seen_by != bit(bot->seat);
    flag_step(inputs->value_and_number[at_most(NUMBER_STEPS - 1, value)], NUMBER_STEPS, number);
    flag_step(inputs->location[location_of(safe)], NUMBER_STEPS, number);
    inputs->value = scaled(value - bot->deck->mean_safe, 2);
    inputs->number = number ? scaled(number - bot->deck->mean_safe, 2) : 0;
    inputs->bonus = scaled(bonus_with_mark(bot, safe, mark), 2);
}

static Errand errand_of(Purpose purpose)
{
    switch (purpose) {
    case PURPOSE_SCOUT:
    case PURPOSE_LOOK:
        return ERRAND_LOOK;
    case PURPOSE_STEAL:
        return ERRAND_STEAL;
    case PURPOSE_PUT_BACK:
        return ERRAND_PUT_BACK;
    default:
        return ERRAND_OTHER;
    }
}

static void sense_marks_on(const BotContext *bot, SafeId safe, SafeInputs *inputs)
{
    for (Seat seat = 0; seat < bot->table->player_count; seat++) {
        Mark mark = bot->table->safes[safe].marks[seat];
        int number = mark != NONE ? bot->deck->numbers.marks[mark] : 0;

        inputs->marks += mark != NONE ? 0.7f : 0;
        if (mark != NONE && !has_seen(bot, safe)) {
            flag_step(inputs->rumours[location_of(safe)], NUMBER_STEPS, number);
            inputs->rumour_gap += number ? scaled(number - bot->deck->mean_safe, 3) : 0;
        } else if (mark != NONE && seat == bot->seat) {
            inputs->own_mark_true = number == value_of(bot, safe);
            inputs->own_mark_high = number > bot->deck->mean_safe;
        }
    }
}

static void sense_safe(const Glance *glance, SafeId safe, SafeInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    Errand errand = errand_of(bot->table->decision.purpose);
    SeatSet rivals = bot->table->safes[safe].seen_by & table_rivals(bot->table, bot->seat);
    bool seen = has_seen(bot, safe);
    int appeal = seen ? 0 : safe_appeal(glance->memory, safe, bot->seat);

    inputs->seen[errand] = seen;
    inputs->worth[seen][errand] = scaled(glance->guess.worth[safe] - bot->deck->mean_safe, 2);
    inputs->upside[errand] = seen ? 0 : scaled(glance->guess.upside[location_of(safe)], 1);
    inputs->location[errand][location_of(safe)] = !seen;
    inputs->rivals_know[seen][errand] = (float)count_bits(rivals);
    inputs->appeal[errand] = scaled(appeal, 2);
    inputs->spurned = appeal < 0;
    inputs->chief_knows = has_bit(rivals, glance->chief);
    inputs->held = bot->table->safes[safe].holder != NONE;
    sense_marks_on(bot, safe, inputs);
}

static void sense_scoundrel(const BotContext *bot, Scoundrel scoundrel, uint8_t crew_space,
                            CrewInputs *inputs)
{
    const Trait *trait = &bot->deck->traits[scoundrel.trait];
    const Effect *effect = &bot->deck->jobs[scoundrel.job].effect;
    int icons = scoundrel_tech(bot->deck, scoundrel);

    inputs->icons = scaled(icons + (crew_space != NONE ? own(bot)->icons[crew_space] : 0), 2);
    inputs->uses = scaled(uses_to_come(bot, trait), 2);
    inputs->worth = scaled(scoundrel_worth(bot, scoundrel) - icons, 3);
    inputs->worth_now = scaled(use_worth_now(bot, scoundrel, crew_space), 2);
    flag_ops(inputs->ops, effect, 1);
    flag_ops(inputs->ops_to_come, effect, inputs->uses);
    for (int i = 0; i < effect->count; i++) {
        inputs->pers[effect->steps[i].per] = effect->steps[i].per != PER_ONCE;
    }
    flag_each(inputs->slots, trait->slots);
    inputs->condition[trait->condition] = 1;
    inputs->when_hired = trait->when_hired;
    inputs->twice = trait->twice;
    inputs->price = scaled(trait->price - trait->bonus, 2);
    inputs->holds_its_card = (trait->slots & bot->hand & ~own(bot)->slots_used) != 0;
    for (uint32_t spaces = table_crew(bot->table, bot->seat); spaces;) {
        const Trait *other = &bot->deck->traits[own(bot)->crew[take_bit(&spaces)].trait];

        inputs->shares_a_slot += other != trait && other->slots & trait->slots ? 0.5f : 0;
    }
}

static int price_of(const BotContext *bot, Move move)
{
    const Table *table = bot->table;
    bool hires = move.kind == MOVE_PICK && table->decision.purpose == PURPOSE_HIRE;

    if (hires || move.kind == MOVE_HIRE) {
        return table_hire_cost(table, bot->deck, bot->seat, table_on_offer(table, move.space),
                               hires ? table->decision.amount : 0);
    }
    switch (move.kind) {
    case MOVE_BAIL:
        return table_bail_cost(table, bot->deck, bot->seat, move.count);
    case MOVE_BRIBE:
        return table_bribe_cost(table, bot->deck, bot->seat);
    case MOVE_SELL:
    case MOVE_VISIT_SHERIFF:
        return -table_sale_price(table, bot->deck, bot->seat);
    default:
        return 0;
    }
}

static void sense_business(const BotContext *bot, Move move, CrewInputs *inputs)
{
    const Decision *decision = &bot->table->decision;
    TargetKind target = move.kind == MOVE_PICK ? decision->target : TARGET_NONE;
    int price = price_of(bot, move);

    inputs->cost = scaled(price, 5);
    flag_step(inputs->money_after, MONEY_STEPS, own(bot)->money - price);
    inputs->bail[move.kind == MOVE_BAIL ? move.count : 0] = move.kind == MOVE_BAIL;
    if (move.kind == MOVE_HIRE || target == TARGET_SALOON) {
        inputs->space[move.space] = 1;
        sense_scoundrel(bot, table_on_offer(bot->table, move.space), NONE, inputs);
    } else if (move.kind == MOVE_USE_CREW || target == TARGET_CREW) {
        sense_scoundrel(bot, own(bot)->crew[move.space], move.space, inputs);
    }
}

static void sense_other(const Glance *glance, Move move, OtherInputs *inputs)
{
    const BotContext *bot = &glance->bot;
    const Table *table = bot->table;

    if (move.kind == MOVE_CHOOSE_FIRST || table->decision.target == TARGET_RIVAL) {
        inputs->side[side_of(glance, move.target)] = 1;
        inputs->goes_last = move.target == (bot->seat + 1) % table->player_count;
    } else if (table->decision.target == TARGET_HAND_CARD) {
        inputs->card[move.card] = 1;
    } else if (table->decision.target == TARGET_TALENT) {
        sense_rule(&bot->deck->rules[bot->deck->talents[own(bot)->leader][move.target]],
                   &inputs->talent);
    } else {
        Seat owner = target_seat(move.target);
        Slot slot = target_slot(move.target);

        inputs->side[side_of(glance, owner)] = inputs->card[slot] = 1;
        inputs->doubters = (float)count_bits(table->players[owner].slots[slot].doubters);
        inputs->honest = owner == bot->seat && bot->played[owner][slot] == slot;
    }
}

void sense_move(const Glance *glance, const Options *options, int index, MoveInputs *inputs)
{
    const Table *table = glance->bot.table;
    Move move = options->choices.list.moves[index];
    float rating = options->choices.ratings[index];

    memset(inputs, 0, sizeof *inputs);
    inputs->kind[move.kind] = 1;
    inputs->shortfall = smaller(2, (options->best - rating) / 2);
    inputs->is_best = rating == options->best;
    inputs->rating = larger(-2, smaller(2, rating / 2));
    if (move.kind == MOVE_LET_GO || move.kind == MOVE_DECLINE) {
        return;
    }
    switch (options->kind) {
    case HEAD_PLAN:
        sense_plan(&glance->bot, options, move, &inputs->plan);
        break;
    case HEAD_DOUBT:
        sense_doubt(glance, move.kind == MOVE_PICK ? target_seat(move.target) : table->active,
                    move.kind == MOVE_PICK ? target_slot(move.target) : table->turn.slot,
                    &inputs->doubt);
        break;
    case HEAD_MARK:
        sense_mark(glance, move.target, &inputs->mark);
        break;
    case HEAD_SAFE:
        sense_safe(glance, move.target, &inputs->safe);
        break;
    case HEAD_CREW:
        sense_business(&glance->bot, move, &inputs->crew);
        break;
    default:
        sense_other(glance, move, &inputs->other);
    }
}
