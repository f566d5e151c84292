/* The onlookers' guesses: making one, and telling how they came out. None reaches the game. */
#ifndef SRC_CLIENT_AUDIENCE_H
#define SRC_CLIENT_AUDIENCE_H

#include "src/client/client.h"
#include "ui/prompt/wording.h"

/* For an onlooker's phone. `claim` is an index into the Scorecard's. */
Objection audience_guess(Client *phone, int claim, Guess guess);

void audience_scorecard(const Client *client, Scorecard *card);

/* The index of the latest claim that a seat made on a slot, or NONE. */
int scorecard_find(const Scorecard *card, Seat seat, Slot slot);

/* "Called it: Eve, Max. Fooled: Bo." Both are empty until there is a guess to tell of. */
Sentence audience_on_claim(Wording wording, const Scorecard *card, int claim);

/* "Sharpest eye: Eve, with 7 of 9 right." */
Sentence audience_sharpest(Wording wording, const Scorecard *card);

#endif
