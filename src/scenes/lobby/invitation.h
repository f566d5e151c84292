/* Inviting phones, in the lobby and from the pause menu. */
#ifndef SRC_SCENES_LOBBY_INVITATION_H
#define SRC_SCENES_LOBBY_INVITATION_H

#include "src/shell/shell.h"

/* Above any scene's own kinds of hotspot. */
enum { INVITATION_ON = 240, INVITATION_OFF, INVITATION_NEXT_ADDRESS };

/* The QR code with its address and digits or, while phones are off, the button that turns them on.
 */
void invitation_draw(Shell *shell, Rect room, bool has_other_address);
void invitation_choose(Shell *shell, HotspotId hotspot);

#endif
