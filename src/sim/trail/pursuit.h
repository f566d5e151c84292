/* Bots play only to win. This bends one towards some other goal. */
#ifndef SRC_SIM_TRAIL_PURSUIT_H
#define SRC_SIM_TRAIL_PURSUIT_H

#include "engine/base/rng.h"
#include "engine/trail/tally.h"

typedef struct {
    StarSet stars; /* whose goals it is after */
    int deals;     /* made up for each choice */
} Pursuit;

/* Whether those goals ask for anything but the win. */
bool pursuit_is_needed(const Stop *stop, StarSet stars);

/* Has `normal` finish the game after each legal move, in deals made up from the player's own View,
 * and returns the move that ends nearest to the goals. Among equals it keeps the bot's `own`. */
Move pursue(Pursuit pursuit, const Tally *tally, const View *view, Move own, Rng *rng);

#endif
