/* A way to play that others can notice. Any level can have one. */
#ifndef ENGINE_BOTS_MANNER_H
#define ENGINE_BOTS_MANNER_H

#include "engine/base/types.h"

/* Leanings, in tech, added to the worth of a kind of move. Half a tech tips close choices, and two
 * make a habit. Zeroed, it leans no way. */
typedef struct {
    float daring;               /* bluffs */
    float suspicion;            /* doubts */
    float candour;              /* true marks */
    float spending;             /* hires */
    float slots[LAST_SLOT + 1]; /* playing in each slot, and early */
    float credulity; /* not in tech: the extra share of a rival's mark that it believes */
} Manner;

/* That of a bot who has none but its leader's. */
Manner manner_of_leader(uint8_t leader);

#endif
