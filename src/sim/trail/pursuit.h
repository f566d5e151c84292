/* Bots play only to win. This bends one towards some other goal. */
#ifndef SRC_SIM_TRAIL_PURSUIT_H
#define SRC_SIM_TRAIL_PURSUIT_H

#include "engine/base/rng.h"
#include "engine/trail/tally.h"

typedef struct {
    StarSet stars; /* whose goals it is after */
    int deals;     /* made up for each choice; at least 2 */
} Pursuit;

/* Whether those goals ask for anything but the win. */
bool pursuit_is_needed(const Stop *stop, StarSet stars);

/* Rules out the moves that would do a deed too often. After each of the rest, `normal` finishes the
 * game in deals made up from the player's View. The bot's `own` move stands, unless another clearly
 * ends nearer to the goals. */
Move pursue(Pursuit pursuit, const Tally *tally, const View *view, Move own, Rng *rng);

#endif
