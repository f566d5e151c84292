#include "engine/solver/choices.h"

enum { SWAPS_TO_ANY_ORDER = CREW_SPACES - 1 };

static bool is_worth_swapping(const Table *table, const Deck *deck)
{
    bool may_work_again = table->players[table->active].hand_size > 0 ||
                          table->phase == PHASE_ABILITIES || table->turn.task_count > 0;

    return may_work_again && MAX_SWAPS - table->decision.amount < SWAPS_TO_ANY_ORDER &&
           table_position_matters(table, deck, table->active);
}

static bool is_repeat(const Game *game, const Deck *deck, Move move)
{
    if (move.kind == MOVE_SWAP_CREW) {
        return !is_worth_swapping(&game->table, deck);
    }
    /* A rival's card is dealt only when it is shown, so until then any will do. */
    return move.kind == MOVE_PLAN && move.seat != PLAYER_SEAT &&
           move.card != lowest_bit(game->secrets.cards[move.seat].hand);
}

static void add_choices(const Position *position, Seat seat, MoveList *list)
{
    const Deck *deck = position->tally.stop->deck;
    MoveList legal;

    game_legal_moves(&position->game, deck, seat, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (!is_repeat(&position->game, deck, legal.moves[i])) {
            list->moves[list->count++] = legal.moves[i];
        }
    }
}

void list_own_choices(const Position *position, MoveList *list)
{
    list->count = 0;
    if (has_bit(table_awaited(&position->game.table), PLAYER_SEAT)) {
        add_choices(position, PLAYER_SEAT, list);
    }
}

/* A doubt may come at any moment. Letting go before the last call would only tell the player more.
 */
void list_replies(const Position *position, MoveList *list)
{
    const Table *table = &position->game.table;

    list->count = 0;
    for (uint32_t rivals = table_rivals(table, PLAYER_SEAT); rivals;) {
        Seat rival = take_bit(&rivals);

        if (has_bit(table_awaited(table), rival)) {
            add_choices(position, rival, list);
        } else if (has_bit(table_undecided(table), rival)) {
            list->moves[list->count++] = (Move){.kind = MOVE_DOUBT, .seat = rival};
        }
    }
}
