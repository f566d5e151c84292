/* The log put into words, for any reader in any language. It needs no window. */
#ifndef UI_LOG_NARRATOR_H
#define UI_LOG_NARRATOR_H

#include "ui/lang/phrases.h"
#include "ui/log/game_log.h"

typedef struct {
    Phrases *phrases;
    Language language;
    const Deck *deck;
    const char *const *names; /* by seat */
    Seat reader;              /* what is done to this seat is done to "you"; or SEAT_ROOM */
} Narrator;

/* What the line's actor did, to follow their name: "takes $2 from you." It tells a card or a safe's
 * tech wherever the Event did, so a shared screen's log is built from the room's Events. */
Sentence narrate_line(const Narrator *narrator, const LogLine *line);

/* "the Depot's 1st safe". One in town needs only the phrases and the language, and no actor. */
Sentence narrate_safe(const Narrator *narrator, SafeAddress safe, Seat actor);

/* Why an ability fell short, with no full stop. It needs only the phrases and the language. */
Sentence narrate_lack(const Narrator *narrator, const Lack *lack);

/* "Day 1, turn 2", or "Day 1, showdown". */
Sentence narrate_turn(const Narrator *narrator, const LogTurn *turn);

#endif
