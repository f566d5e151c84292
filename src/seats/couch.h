/* Several devices round one screen: which pad plays which seat, and who may move the focus. */
#ifndef SRC_SEATS_COUCH_H
#define SRC_SEATS_COUCH_H

#include "src/app/app.h"

void couch_hear(App *app, PadNews news);

/* The seats that have a pad of their own. */
SeatSet couch_pad_seats(const App *app);

/* The pad whose buttons an action's label should show, or NULL for the keyboard's. */
const Pad *couch_pad_for(const App *app, Action action);

/* Opens the list of pads, for these seats with these names. */
void couch_open_pads(App *app, SeatSet seats, const char *const names[MAX_PLAYERS]);

/* The same, for the running game. */
void couch_open_game_pads(App *app);

#endif
