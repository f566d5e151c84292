/* Starting and resuming games. */
#ifndef SRC_GAME_GAMES_H
#define SRC_GAME_GAMES_H

#include "src/app/app.h"

/* Takes over a session and goes to the table. With `keep`, it becomes the automatic save. */
void games_resume(App *app, Session *session, bool keep);

/* Deals a new game. A set-up that cannot be played is reported, and false returned. */
bool games_start(App *app, const Setup *setup, const SeatInfo seats[], bool keep);

/* The finished game's players and cards again, with a new deal. */
void games_rematch(App *app);

/* A seed that JSON keeps exactly. */
uint64_t games_new_seed(App *app);

#endif
