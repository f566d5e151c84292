/* Playing alone: who is playing, and the quick game that they last set up. */
#ifndef SRC_HOST_ALONE_H
#define SRC_HOST_ALONE_H

#include "src/host/host.h"
#include "src/store/profile.h"

/* Makes the player of that name the one who is playing. A new name is a new player. */
Objection host_play_as(Host *host, const char *text);

/* Renames whoever is playing. One who had no name may take a known player's, and so become them,
 * with the progress of both. */
Objection host_rename_player(Host *host, const char *text);

/* The set-up of whoever is playing, with any deck that has been chosen since. */
QuickGame host_quick_game(const Host *host);

/* Puts that into a line-up, and chooses its deck. False, with the cause in `error`, if the deck
 * cannot be used; the rest still stands. */
bool host_line_up_quick_game(Host *host, Lineup *lineup, Error *error);

/* If the game just dealt has one person in it, they are now playing, and it is their quick game. */
void host_note_quick_game(Host *host);

/* If the game just resumed is a stop, its player is now playing, so that the map is theirs. */
void host_note_stop(Host *host);

#endif
