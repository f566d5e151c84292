/* Which moves the network chooses among. */
#include <string.h>

#include "engine/bots/counting.h"
#include "engine/bots/instinct/senses.h"

/* In tech, for bluffing with another card than the rules of thumb would. */
static const float ODD_CARD = 0.5f;

static HeadKind head_for(const BotContext *bot)
{
    const Table *table = bot->table;

    if (bot->seat != table->active || table->decision.purpose == PURPOSE_DOUBT) {
        return HEAD_DOUBT;
    }
    switch (table->decision.target) {
    case TARGET_NONE:
        return table->phase == PHASE_PLAN           ? HEAD_PLAN
               : table->phase == PHASE_CHOOSE_FIRST ? HEAD_OTHER
                                                    : HEAD_CREW;
    case TARGET_MARK:
        return HEAD_MARK;
    case TARGET_SAFE:
        return HEAD_SAFE;
    case TARGET_CREW:
    case TARGET_SALOON:
    case TARGET_YES_NO:
        return HEAD_CREW;
    default:
        return HEAD_OTHER;
    }
}

static void add_choice(Choices *choices, Move move, float rating)
{
    choices->ratings[choices->list.count] = rating;
    choices->list.moves[choices->list.count++] = move;
}

/* Any card may bluff, but not in a slot whose own card is in the hand. */
static void list_plans(const BotContext *bot, const BotMemory *memory, Options *options)
{
    Choices by_slot;

    survey_slots(bot, &options->prospects);
    rate_plans(&options->prospects, bot->style, bot->seat, bot->hand, &by_slot);
    count_in_public(bot->table, memory, bot->seat, 0, options->looks_held);
    options->choices.list.count = 0;
    for (int i = 0; i < by_slot.list.count; i++) {
        Move plan = by_slot.list.moves[i];
        uint32_t honest = bot->hand & (bit(plan.slot) | options->prospects.excused[plan.slot]);
        Card spare = plan.card;

        options->spares[plan.slot] = spare;
        for (uint32_t cards = has_bit(bot->hand, plan.slot) ? honest : bot->hand; cards;) {
            plan.card = take_bit(&cards);
            add_choice(&options->choices, plan,
                       by_slot.ratings[i] - (plan.card == spare ? 0 : ODD_CARD));
        }
    }
}

/* Safes that nobody has touched are all alike, so one from each location stands for the rest.
 * Which one changes through the game, only so that bots do not all work from the left. */
static void drop_twin_safes(const Table *table, Choices *choices)
{
    const Choices all = *choices;
    uint32_t met = 0;

    choices->list.count = 0;
    for (int step = 0; step < all.list.count; step++) {
        int i = (step + 3 * table->pile_size) % all.list.count;
        Move move = all.list.moves[i];
        const Safe *safe = &table->safes[move.target];
        uint32_t kind = move.kind == MOVE_PICK && safe->seen_by == 0 && safe->holder == NONE
                            ? bit(location_of(move.target))
                            : 0;

        if (!(met & kind)) {
            add_choice(choices, move, all.ratings[i]);
        }
        met |= kind;
    }
}

bool list_options(const BotContext *bot, const BotMemory *memory, Options *options)
{
    const Table *table = bot->table;
    Choices *choices = &options->choices;

    options->kind = head_for(bot);
    if (options->kind == HEAD_PLAN) {
        list_plans(bot, memory, options);
    } else {
        heuristic_rate(bot, choices);
    }
    if (options->kind == HEAD_SAFE) {
        drop_twin_safes(table, choices);
    }
    /* The network learns its own way to mark a safe in town. */
    if (options->kind == HEAD_MARK && table->safes[table->decision.safe].holder == NONE) {
        memset(choices->ratings, 0, sizeof choices->ratings);
    }
    options->best = choices->ratings[0];
    for (int i = 1; i < choices->list.count; i++) {
        options->best = larger(options->best, choices->ratings[i]);
    }
    bool is_routine = bot->seat == table->active &&
                      (table_is_deciding(table)
                           ? table->decision.target == TARGET_ARRANGEMENT
                           : table->phase == PHASE_ABILITIES && options->best >= ORDER_STEAL);

    return choices->list.count > 1 && !is_routine;
}
