/* What the audience makes of each claim. It is kept beside the game, and never in it. */
#ifndef SRC_HOST_GUESSES_H
#define SRC_HOST_GUESSES_H

#include "src/host/party.h"
#include "src/host/session.h"

typedef struct {
    char name[MAX_NAME_BYTES];   /* empty while the row is free */
    uint8_t guesses[MAX_CLAIMS]; /* Guess */
} Guesser;

/* Zeroed, nobody has guessed. It goes by name, so a guest who leaves and returns keeps theirs. */
typedef struct {
    Guesser rows[MAX_PEOPLE];
} Guesses;

/* Notes a guess by somebody who is here, in place of any earlier one on that claim. */
void guesses_note(Guesses *guesses, const Party *party, const char *name, int claim, Guess guess);

/* After an undo, drops the guesses on a card that has been taken back. */
void guesses_follow_undo(Guesses *guesses, const Session *session);

/* As far as the room has seen. Of guesses still to be judged, it has only those of `reader`. */
void guesses_judge(const Guesses *guesses, const Session *session, Showing showing,
                   const char *reader, Scorecard *card);

#endif
