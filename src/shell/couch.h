/* The people round this screen: their Clients, and their pads. */
#ifndef SRC_SHELL_COUCH_H
#define SRC_SHELL_COUCH_H

#include "src/shell/shell.h"

/* The Client of the person in a seat, if they play on this screen. For any other seat, the room's.
 */
Client *couch_client(const Shell *shell, Seat seat);

/* The Client whose View the screen may show unasked. */
Client *couch_viewer(const Shell *shell);

/* The seats on this screen that a pad may act for. */
SeatSet couch_pad_seats(const Shell *shell, int pad);

/* The pad whose buttons an action's label should show, or NULL for the keyboard's. */
const Pad *couch_pad_for(const Shell *shell, Action action);

/* Clears the place of a pad that has been unplugged. */
void couch_forget_pad(Shell *shell, int pad);

#endif
