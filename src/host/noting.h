/* What a game adds to a player's notebook. */
#ifndef SRC_HOST_NOTING_H
#define SRC_HOST_NOTING_H

#include "src/host/session.h"
#include "src/store/profile.h"

/* Adds what the seat was shown of each rival in a finished game. */
void note_rivals(Profile *profile, const Session *session, Seat seat);

#endif
