/* The known game, as a Session in the running program. */
#ifndef TESTS_SUPPORT_KNOWN_GAME_H
#define TESTS_SUPPORT_KNOWN_GAME_H

#include "tests/support/driver.h"
#include "tests/support/known_record.h"

/* For the caller to free. It stands after that many moves. */
Session *known_session(int moves);

/* Makes the known game's moves from number `from` up to, but without, `to`. */
void play_known_game(Session *session, int from, int to);

/* Resumes the known game before its last move, and makes that move. */
void finish_known_game(App *app);

#endif
