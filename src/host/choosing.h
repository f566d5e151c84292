/* A person's choice from their Prompt, which may be several moves. */
#ifndef SRC_HOST_CHOOSING_H
#define SRC_HOST_CHOOSING_H

#include "src/host/session.h"

/* Makes the choice's moves, and then any that are not worth asking about. One undo takes them all
 * back, but stops first at any that was only presumed. A refused choice changes nothing. */
Refusal session_choose(Session *session, Move move, Shortcut shortcut);

#endif
