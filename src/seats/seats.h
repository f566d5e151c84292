/* Who is who: the names of the players, and which of them play on this screen. */
#ifndef SRC_SEATS_SEATS_H
#define SRC_SEATS_SEATS_H

#include "src/app/app.h"

SeatInfo seat_info(const char *controller);
SeatInfo bot_seat(BotLevel level);

/* A player's own name or, if that is empty, their leader's in the current language. */
const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader);

/* The same, for a seat of the running game, of any session, and of a record. */
const char *seat_name(const App *app, Seat seat);
const char *session_name(const Ui *ui, const Session *session, Seat seat);
const char *recorded_name(const Ui *ui, const Record *record, Seat seat);

/* "Ann, Bo and Cy". The set must not be empty. */
const char *recorded_names(Ui *ui, const Record *record, SeatSet seats);

/* Fills in seat_name() for every seat of the running game. */
void seat_names(const App *app, const char *names[MAX_PLAYERS]);

/* The humans who play on this screen. */
SeatSet screen_seats(const App *app);

/* Whose secrets the screen may show unasked: a lone human's, or else SEAT_ROOM. */
Seat screen_viewer(const App *app);

#endif
