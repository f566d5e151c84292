/* What the players are called on the screen. */
#ifndef SRC_SHELL_NAMES_H
#define SRC_SHELL_NAMES_H

#include "src/shell/shell.h"

/* A player's own name or, if that is empty, their leader's in the current language. */
const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader);

/* The same or a named rival's, for a seat of a record, and of the running game or the set-up. */
const char *saved_seat_name(const Ui *ui, const Deck *deck, const SeatInfo *seat, int leader);
const char *seat_name(const Shell *shell, Seat seat);

/* These fill in seat_name(), and client_rival(), for every seat. */
void seat_names(const Shell *shell, const char *names[MAX_PLAYERS]);
void seat_rivals(const Shell *shell, const struct Rival *rivals[MAX_PLAYERS]);

#endif
