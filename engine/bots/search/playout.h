/* Plays an imagined game on by the rules of thumb, each seat going by what it has seen in it. */
#ifndef ENGINE_BOTS_SEARCH_PLAYOUT_H
#define ENGINE_BOTS_SEARCH_PLAYOUT_H

#include "engine/bots/instinct/instinct.h"

/* Effort is counted in moves by the rules of thumb, and a turn takes about this many. */
enum { EFFORT_OF_A_TURN = 7 };

/* `styles` is by seat. With one seed, these two throw the same dice for the same choices, so that
 * what differs between two games comes from how they began. Each returns the effort that it took.
 */

/* To the end. */
int play_out(Game *game, const Deck *deck, const Style styles[], uint64_t seed);

/* From `move` on, until the mover's turn has come round so many times, when the judge says how the
 * game stands. */
typedef struct {
    const Deck *deck;
    const BotMemory *memory;
    const Style *styles;
    uint64_t seed;
    int turns;
} Foresight;

int look_ahead(Game *game, const Foresight *foresight, Move move, Forecast *forecast);

/* How well a finished game went for a seat: its lead in tech, flattened where it no longer
 * matters. It tells more than a bare win or loss, so fewer playouts are needed. */
float outcome_for(const Table *table, Seat seat);

static inline Forecast final_forecast(const Table *table, Seat seat)
{
    return (Forecast){outcome_for(table, seat), table->winner == seat};
}

#endif
