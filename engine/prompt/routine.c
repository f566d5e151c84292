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

/* A theft or a new face cannot be undone, so neither comes unasked, even with one target. */
static bool is_free(const Rehearsal *after)
{
    return after->gained && !after->paid && !table_is_deciding(&after->table) &&
           after->new_faces + after->payout.steals + after->payout.swaps == 0;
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

static bool routine_answer(const Table *table, const Deck *deck, Move *move)
{
    if (table->decision.purpose == PURPOSE_ARRANGE) {
        move->kind = MOVE_DONE_ARRANGING;
        return !arranging_matters(table, deck);
    }
    move->kind = MOVE_DECLINE;
    return table->decision.purpose == PURPOSE_WHEN_HIRED &&
           move_is_idle(table, deck, (Move){.kind = MOVE_PICK, .seat = table->active});
}

bool routine_move(const Table *table, const Deck *deck, Move *move)
{
    MoveList deals;

    *move = (Move){.seat = table->active};
    if (table_is_deciding(table)) {
        return routine_answer(table, deck, move);
    }
    if (table->phase == PHASE_SHERIFF) {
        table_list_moves(table, deck, 0, table->active, &deals);
        move->kind = MOVE_SELL;
        return deals.count == 1;
    }
    /* Alone, a leader's ability cannot come at a bad moment, and its pick can still be declined. */
    uint32_t useful = useful_abilities(table, deck);

    move->kind = useful ? MOVE_USE_LEADER : MOVE_END_ABILITIES;
    return table->phase == PHASE_ABILITIES && !(useful & ~bit(SOURCE_LEADER));
}
