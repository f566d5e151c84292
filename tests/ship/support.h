/* The game with no window and no drawing, played by bots. */
#ifndef TESTS_SHIP_SUPPORT_H
#define TESTS_SHIP_SUPPORT_H

#include "tests/support/driver.h"
#include "tests/support/files.h"

/* At the title, with the data folder of the last driver_new_home(). */
App *open_unseen(void);

/* Deals a long game for four bots, which is saved after every move. */
void deal_for_bots(App *app, uint64_t seed);

/* Lets time pass until a bot has moved, and its save has arrived or failed. */
void await_move(App *app);

/* Of the automatic save, which must be sound; -1 if there is none. */
int saved_moves(const char *folder);

#endif
