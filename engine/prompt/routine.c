#include "engine/prompt/routine.h"

#include "engine/prompt/rehearsal.h"

/* An ability that is still asking after this many answers is left to the player. */
enum { MAX_IDLE_ANSWERS = 3 };

static uint32_t usable_abilities(const Table *table, const Deck *deck)
{
    return table->phase == PHASE_ABILITIES ? table_usable_abilities(table, deck) : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): `answers_left` deep */
static bool leads_nowhere(Rehearsal rehearsal, const Deck *deck, Move move, int answers_left)
{
    const Table *table = &rehearsal.table;
    uint32_t usable = usable_abilities(table, deck);

    rehearse(&rehearsal, deck, move);
    /* A price alone may make the player the poorest, and so wake another ability. */
    if (rehearsal.gained || (usable_abilities(table, deck) & ~usable)) {
        return false;
    }
    if (!table_is_deciding(table)) {
        return true;
    }
    if (answers_left == 0 || table->decision.target == TARGET_ARRANGEMENT) {
        return false;
    }
    for (uint32_t picks = table->decision.options; picks;) {
        Move pick = {MOVE_PICK, move.seat, .target = take_bit(&picks)};

        if (!leads_nowhere(rehearsal, deck, pick, answers_left - 1)) {
            return false;
        }
    }
    return true;
}

bool move_is_idle(const Table *table, const Deck *deck, Move move)
{
    return leads_nowhere((Rehearsal){.table = *table}, deck, move, MAX_IDLE_ANSWERS);
}

static uint32_t useful_abilities(const Table *table, const Deck *deck)
{
    uint32_t useful = 0;

    for (uint32_t usable = usable_abilities(table, deck); usable;) {
        int source = take_bit(&usable);

        useful |= move_is_idle(table, deck, ability_move(table->active, source)) ? 0 : bit(source);
    }
    return useful;
}

static bool is_free(const Rehearsal *after)
{
    return after->gained && !after->paid && !table_is_deciding(&after->table) && !after->is_final;
}

static bool use_if_free(Rehearsal *rehearsal, const Deck *deck, unsigned source)
{
    rehearsal->gained = false;
    rehearse(rehearsal, deck, ability_move(rehearsal->table.active, source));
    return is_free(rehearsal);
}

typedef struct {
    const Deck *deck;
    uint32_t to_keep; /* the abilities with a choice or a price */
    MoveList line;
    MoveList *best_line;
    Payout best;
    int best_worth;
} Search;

/* NOLINTNEXTLINE(misc-no-recursion): one level for each of six abilities */
static void try_orders(Search *search, const Rehearsal *rehearsal)
{
    MoveList *line = &search->line;
    /* Between orders that pay alike, the one that uses more abilities. */
    int worth = payout_worth(&rehearsal->payout, search->deck) * MAX_MOVES + line->count;

    if (worth > search->best_worth) {
        search->best_worth = worth;
        search->best = rehearsal->payout;
        *search->best_line = *line;
    }
    for (uint32_t left = usable_abilities(&rehearsal->table, search->deck); left;) {
        int source = take_bit(&left);
        Rehearsal next = *rehearsal;

        if (use_if_free(&next, search->deck, source) &&
            !(search->to_keep & ~usable_abilities(&next.table, search->deck))) {
            line->moves[line->count++] = ability_move(rehearsal->table.active, source);
            try_orders(search, &next);
            line->count--;
        }
    }
}

Payout list_free_abilities(const Table *table, const Deck *deck, MoveList *list)
{
    Search search = {.deck = deck, .best_line = list, .best_worth = -1};

    for (uint32_t useful = useful_abilities(table, deck); useful;) {
        int source = take_bit(&useful);

        if (!use_if_free(&(Rehearsal){.table = *table}, deck, source)) {
            search.to_keep |= bit(source);
        }
    }
    try_orders(&search, &(Rehearsal){.table = *table});
    return search.best;
}

/* Whether undo could take the move back, and it costs nothing. */
static bool is_harmless(const Table *table, const Deck *deck, Move move)
{
    Rehearsal after = {.table = *table};

    rehearse(&after, deck, move);
    return !after.paid && !after.is_final;
}

/* Whether every safe on offer is one that the player has seen, and can leave no mark on. */
static bool look_is_pointless(const Table *table)
{
    Purpose purpose = table->decision.purpose;
    bool pointless = purpose == PURPOSE_LOOK || purpose == PURPOSE_SPY_SAFE ||
                     (purpose == PURPOSE_SCOUT && !table->players[table->active].marks);

    for (uint32_t safes = table->decision.options; pointless && safes;) {
        pointless = has_bit(table->safes[take_bit(&safes)].seen_by, table->active);
    }
    return pointless;
}

static Routine routine_answer(const Table *table, const Deck *deck, Move *move)
{
    const Move yes = {.kind = MOVE_PICK, .seat = table->active};

    if (table->decision.purpose == PURPOSE_ARRANGE) {
        move->kind = MOVE_DONE_ARRANGING;
        return arranging_matters(table, deck) ? ROUTINE_NONE : ROUTINE_NO_CHOICE;
    }
    if (look_is_pointless(table)) {
        /* A skip can be undone, but a variant may pay for the look itself. */
        *move =
            table->decision.can_decline && !table->variants
                ? (Move){.kind = MOVE_DECLINE, .seat = table->active}
                : (Move){MOVE_PICK, table->active, .target = lowest_bit(table->decision.options)};
        return ROUTINE_NO_CHOICE;
    }
    if (table->decision.purpose != PURPOSE_WHEN_HIRED) {
        return ROUTINE_NONE;
    }
    if (move_is_idle(table, deck, yes)) {
        move->kind = MOVE_DECLINE;
        return ROUTINE_NO_CHOICE;
    }
    *move = yes;
    return is_harmless(table, deck, yes) ? ROUTINE_PRESUMED : ROUTINE_NONE;
}

/* Alone, an ability cannot come at a bad moment. A leader's pick can still be declined. */
static Routine routine_ability(const Table *table, const Deck *deck, Move *move)
{
    uint32_t useful = useful_abilities(table, deck);

    if (useful == 0) {
        move->kind = MOVE_END_ABILITIES;
        return ROUTINE_NO_CHOICE;
    }
    *move = ability_move(table->active, lowest_bit(useful));
    if (count_bits(useful) > 1 || !is_harmless(table, deck, *move)) {
        return ROUTINE_NONE;
    }
    return move->kind == MOVE_USE_LEADER ? ROUTINE_NO_CHOICE : ROUTINE_PRESUMED;
}

Routine routine_move(const Table *table, const Deck *deck, Move *move)
{
    MoveList deals;

    *move = (Move){.seat = table->active};
    if (table_is_deciding(table)) {
        return routine_answer(table, deck, move);
    }
    if (table->phase == PHASE_SHERIFF) {
        table_list_moves(table, deck, 0, table->active, &deals);
        move->kind = MOVE_SELL;
        return deals.count == 1 ? ROUTINE_NO_CHOICE : ROUTINE_NONE;
    }
    return table->phase == PHASE_ABILITIES ? routine_ability(table, deck, move) : ROUTINE_NONE;
}
