/* Finds what a slot pays by rehearsing the orders of its abilities, and keeping the best. */
#include "engine/prompt/payout.h"

#include <limits.h>

#include "engine/prompt/rehearsal.h"

/* Enough for every order of five abilities. Past it, each line still open is finished one way. */
enum { MAX_TRIES = 600 };

enum { TECH_WORTH = 4, HENCHMAN_WORTH = 2, SCOUT_WORTH = 3, STEAL_WORTH = 16, BLOW_WORTH = 4 };

typedef struct {
    const Deck *deck;
    bool goes_on; /* to the other abilities, once a move is answered */
    int tries;
    int best_worth;
    Payout best;
} Search;

int payout_worth(const Payout *payout, const Deck *deck)
{
    int tech = payout->tech + payout->reputation * deck->numbers.reputation_worth;

    return payout->money + tech * TECH_WORTH + payout->henchmen * HENCHMAN_WORTH +
           (payout->scouts + payout->swaps) * SCOUT_WORTH + payout->steals * STEAL_WORTH +
           payout->blows * BLOW_WORTH;
}

/* The answers that may pay differently. One safe or mark counts the same as another. */
static uint32_t picks_to_try(const Rehearsal *rehearsal)
{
    const Decision *decision = &rehearsal->table.decision;
    uint32_t known = decision->options & ~(bit(at_most(SALOON_SPACES, rehearsal->new_faces)) - 1);

    switch (decision->purpose) {
    case PURPOSE_TAKE_MONEY:
    case PURPOSE_SMEAR:
    case PURPOSE_FIRE:
    case PURPOSE_COPY_NEIGHBOUR:
        return decision->options;
    case PURPOSE_COPY_SALOON:
        return known ? known : decision->options;
    case PURPOSE_SCOUT:
    case PURPOSE_STEAL:
        return bit(lowest_bit(decision->options));
    case PURPOSE_ARRANGE:
        return 0;
    default:
        return decision->can_decline ? 0 : bit(lowest_bit(decision->options));
    }
}

static void list_answers(Rehearsal *rehearsal, MoveList *list)
{
    const Table *table = &rehearsal->table;
    bool arranging = table->decision.purpose == PURPOSE_ARRANGE;

    for (uint32_t picks = picks_to_try(rehearsal); picks;) {
        list->moves[list->count++] = (Move){MOVE_PICK, table->active, .target = take_bit(&picks)};
    }
    if (list->count == 0) {
        list->moves[list->count++] =
            (Move){.kind = arranging ? MOVE_DONE_ARRANGING : MOVE_DECLINE, .seat = table->active};
        rehearsal->payout.more = true;
    }
}

static void list_abilities(Rehearsal *rehearsal, const Deck *deck, MoveList *list)
{
    const Table *table = &rehearsal->table;
    uint32_t usable = table->phase == PHASE_ABILITIES ? table_usable_abilities(table, deck) : 0;

    rehearsal->payout.fires |= usable & ~bit(SOURCE_LEADER);
    while (usable) {
        list->moves[list->count++] = ability_move(table->active, take_bit(&usable));
    }
}

/* Every ability is optional, so the player may stop wherever no question is open. */
static void consider_stopping(Search *search, const Payout *payout)
{
    int worth = 2 * payout_worth(payout, search->deck) + payout->more;

    if (worth > search->best_worth) {
        search->best_worth = worth;
        search->best = *payout;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a turn is long, and every chain ends */
static void explore(Search *search, Rehearsal *rehearsal)
{
    MoveList list = {0};

    if (table_is_deciding(&rehearsal->table)) {
        list_answers(rehearsal, &list);
    } else {
        if (search->goes_on) {
            list_abilities(rehearsal, search->deck, &list);
        }
        consider_stopping(search, &rehearsal->payout);
    }
    for (int i = 0; i < list.count && (i == 0 || search->tries < MAX_TRIES); i++) {
        Rehearsal next = *rehearsal;

        search->tries++;
        rehearse(&next, search->deck, list.moves[i]);
        explore(search, &next);
    }
}

/* Winds the clock on to the seat's next turn, and leaves the pieces where they are. */
static void skip_to_turn(Table *table, Seat seat)
{
    int place = place_in_order(table, table->first, seat);

    table->turns_played = count_bits(table->players[seat].slots_used) * table->player_count + place;
    table->active = seat;
    table->phase = PHASE_PLAN;
    table->decision = (Decision){0};
    table->turn = (Turn){0};
}

Payout slot_payout(const View *view, const Deck *deck, Seat seat, Slot slot)
{
    uint32_t used = view->table.players[seat].slots_used;
    Rehearsal rehearsal = {.table = view->table};
    Search search = {.deck = deck, .goes_on = true, .best_worth = INT_MIN};

    if (!has_bit(ALL_SLOTS & ~used, slot) || count_bits(used) >= TURNS_PER_DAY) {
        return search.best;
    }
    skip_to_turn(&rehearsal.table, seat);
    rehearsal.table.players[seat].hand_size = TURNS_PER_DAY - count_bits(used);
    rehearse(&rehearsal, deck, (Move){MOVE_PLAN, seat, .slot = slot});
    explore(&search, &rehearsal);
    return search.best;
}

Payout move_payout(const Table *table, const Deck *deck, Move move)
{
    Rehearsal rehearsal = {.table = *table};
    Search search = {.deck = deck, .best_worth = INT_MIN};

    rehearse(&rehearsal, deck, move);
    explore(&search, &rehearsal);
    return search.best;
}
