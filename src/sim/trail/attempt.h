/* One try at a stop, with a bot in the player's seat. */
#ifndef SRC_SIM_TRAIL_ATTEMPT_H
#define SRC_SIM_TRAIL_ATTEMPT_H

#include "engine/record/record.h"
#include "engine/solver/search.h"

typedef struct {
    const Stop *stop;
    BotLevel level; /* of the player's bot */
    StarSet wanted; /* the stars that it plays for */
    int iterations;
    uint64_t seed;
    Search *solver; /* may be NULL; it overrules the bot wherever it has a sure move */
} Attempt;

/* The same attempt always makes the same game. Its moves are added to `record`, unless that is
 * NULL; if memory runs out, some are missing. */
StarSet play_attempt(const Attempt *attempt, Record *record);

#endif
