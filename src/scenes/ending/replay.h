/* The replay: a finished game on the table again, with every hand and safe open. */
#ifndef SRC_SCENES_ENDING_REPLAY_H
#define SRC_SCENES_ENDING_REPLAY_H

#include "src/shell/shell.h"

typedef enum {
    REPLAY_LEAVE,
    REPLAY_PREVIOUS_TURN,
    REPLAY_PREVIOUS_MOVE,
    REPLAY_PLAY,
    REPLAY_NEXT_MOVE,
    REPLAY_NEXT_TURN,
    REPLAY_NEXT_SEAT,
    REPLAY_CONTROL_COUNT,
    REPLAY_TAKE_SEAT = REPLAY_CONTROL_COUNT, /* which stands apart from those */
} ReplayControl;

/* Opens it, paused, after `position` moves. The record must outlive the scene. */
void replay_open(Shell *shell, const struct Record *record, int position);

/* The same from one seat, with a note in the prompt's place until the replay moves on. */
void replay_open_with_note(Shell *shell, const struct Record *record, int position, Seat seat,
                           const char *note);

/* How many moves the open replay has made. */
int replay_position(const Shell *shell);

HotspotId replay_hotspot(ReplayControl control);

#endif
