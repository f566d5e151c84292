/* Who sits in a seat, as a record has it. The rules do not read it. */
#ifndef ENGINE_RECORD_SEAT_INFO_H
#define ENGINE_RECORD_SEAT_INFO_H

#include "engine/base/types.h"

#define HUMAN "human" /* a controller that is not a bot's level */

enum { MAX_NAME_BYTES = 64, MAX_CONTROLLER_BYTES = 16 };

/* All are UTF-8. */
typedef struct {
    char name[MAX_NAME_BYTES];
    char controller[MAX_CONTROLLER_BYTES]; /* "human", "normal" and so on */
    char formerly[MAX_CONTROLLER_BYTES];   /* before the seat last changed hands; or empty */
    char rival[MAX_CONTROLLER_BYTES];      /* the id of the named rival that its bot is; or empty */
} SeatInfo;

struct Rival;

/* At the rival's own level. */
SeatInfo rival_seat(const struct Rival *rival);

/* NULL if a person has the seat, or a bot who is no rival that this version knows. */
const struct Rival *seat_rival(const SeatInfo *seat);

#endif
