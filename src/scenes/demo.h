/* The demo: bots play one game after another, and a passer-by may borrow a seat. */
#ifndef SRC_SCENES_DEMO_H
#define SRC_SCENES_DEMO_H

#include "src/shell/shell.h"

/* Left alone for this long, a passer-by's seat goes back to a bot. */
#define GUEST_IDLE_SECONDS 120.0F

/* Starts one with players of its own choosing, as the title screen does. */
void demo_start(Shell *shell);

/* Prints a finished game's result if games are being counted, and deals the next or quits. */
void demo_finish_game(Shell *shell);

/* Goes back to the bots when whoever joined the demo, or opened a menu in it, has walked away. */
void demo_tick(Shell *shell);

#endif
