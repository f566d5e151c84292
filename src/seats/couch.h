/* Several devices round one screen: which pad plays which seat, and who may move the focus. */
#ifndef SRC_SEATS_COUCH_H
#define SRC_SEATS_COUCH_H

#include "src/app/app.h"

void couch_hear(App *app, PadNews news);

/* The seats that have a pad of their own. */
SeatSet couch_pad_seats(const App *app);

/* The pad whose buttons an action's label should show, or NULL for the keyboard's. */
const Pad *couch_pad_for(const App *app, Action action);

#endif
