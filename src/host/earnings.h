/* What the game that has just finished added to its people's progress. */
#ifndef SRC_HOST_EARNINGS_H
#define SRC_HOST_EARNINGS_H

#include "engine/base/types.h"

typedef struct {
    uint8_t stars;         /* bit(star) for each that is new */
    uint32_t achievements; /* likewise */
    uint32_t cosmetics;    /* that those have opened */
} Earned;

typedef struct {
    Earned seats[MAX_PLAYERS];
} Earnings;

#endif
