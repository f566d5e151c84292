/* Plays an imagined game on by the rules of thumb, each seat going by what it has seen in it. */
#ifndef ENGINE_BOTS_SEARCH_PLAYOUT_H
#define ENGINE_BOTS_SEARCH_PLAYOUT_H

#include "engine/bots/instinct/instinct.h"

/* Effort is counted in moves by the rules of thumb, and a turn takes about this many. */
enum { EFFORT_OF_A_TURN = 7 };

/* With one seed, two games throw the same dice for the same choices, so that what differs between
 * them comes from how they began. */
Rng dice_for(const Table *table, Seat seat, uint64_t seed);

/* To the end. `styles` is by seat. Returns the effort that it took. */
int play_out(Game *game, const Deck *deck, const Style styles[], uint64_t seed);

/* How well a finished game went for a seat: its lead in tech, flattened where it no longer
 * matters. It tells more than a bare win or loss, so fewer playouts are needed. */
float outcome_for(const Table *table, Seat seat);

static inline Forecast final_forecast(const Table *table, Seat seat)
{
    return (Forecast){outcome_for(table, seat), table->winner == seat};
}

#endif
