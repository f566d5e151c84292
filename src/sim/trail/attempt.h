/* One try at a stop, with a bot in the player's seat. */
#ifndef SRC_SIM_TRAIL_ATTEMPT_H
#define SRC_SIM_TRAIL_ATTEMPT_H

#include "engine/record/record.h"

typedef struct {
    const Stop *stop;
    BotLevel level; /* of the player's bot */
    StarSet wanted; /* the stars that it plays for */
    int iterations;
    uint64_t seed;
} Attempt;

/* The same attempt always makes the same game. Its moves are added to `record`, unless that is
 * NULL; if memory runs out, some are missing. */
StarSet play_attempt(const Attempt *attempt, Record *record);

/* A record's moves for free(), or NULL: one digit in base 32 for each, which is its place among the
 * legal moves of the seat that the game was waiting for. */
char *moves_in_shorthand(const Record *record);

#endif
