/* Starting and resuming games, and who is who in the one that is running. */
#ifndef SRC_GAME_GAMES_H
#define SRC_GAME_GAMES_H

#include "src/app/app.h"

/* Takes over a session and goes to the table. With `keep`, it becomes the saved game. */
void games_resume(App *app, Session *session, bool keep);

/* Deals a new game. A set-up that cannot be played is reported, and false returned. */
bool games_start(App *app, const Setup *setup, const SeatInfo seats[], bool keep);

/* The same players again, with a new deal. */
void games_rematch(App *app);

/* The saved game if there is one still to finish, or NULL. One that is damaged is reported. */
Session *games_load_saved(App *app);

/* Before another game becomes the automatic save: copies an unfinished one to "previous". */
void games_keep_previous(App *app);

/* Starts the demo's next game. */
void games_start_demo(App *app);

/* Prints a finished demo game's result, and goes on to the next or quits. */
void games_finish_demo(App *app);

/* A seed that JSON keeps exactly. */
uint64_t games_new_seed(App *app);

SeatInfo seat_info(const char *controller);

/* A seat's own name or, if it has none, its leader's in the current language. */
const char *player_name(Ui *ui, const Deck *deck, const SeatInfo *seat, int leader);
const char *seat_name(const App *app, Seat seat);

/* The humans who play on this screen. */
SeatSet screen_seats(const App *app);

/* Whose secrets the screen may show unasked: a lone human's, or else SEAT_ROOM. */
Seat screen_viewer(const App *app);

#endif
