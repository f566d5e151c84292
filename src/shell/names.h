/* What the players are called on the screen. */
#ifndef SRC_SHELL_NAMES_H
#define SRC_SHELL_NAMES_H

#include "src/shell/shell.h"

/* A player's own name or, if that is empty, their leader's in the current language. */
const char *player_name(const Ui *ui, const Deck *deck, const char *own_name, int leader);

/* The same, for a seat of the running game or of the set-up. */
const char *seat_name(const Shell *shell, Seat seat);

/* Fills in seat_name() for every seat. */
void seat_names(const Shell *shell, const char *names[MAX_PLAYERS]);

#endif
