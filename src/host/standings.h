/* Tonight's standings: how everybody has done since the program started. */
#ifndef SRC_HOST_STANDINGS_H
#define SRC_HOST_STANDINGS_H

#include "src/host/facts.h"
#include "src/host/session.h"
#include "src/store/game_id.h"

enum { MAX_GAMES_TONIGHT = 64 };

typedef struct {
    Standings standings;
    GameId counted[MAX_GAMES_TONIGHT]; /* the latest games, in a ring */
} Tonight;

/* Adds a finished game for its people. A game that is finished twice counts the first time. */
void standings_count(Tonight *tonight, const Session *session);

#endif
