/* The cards and the deal that the tutorial's script is written for. */
#ifndef SRC_HOST_LESSON_DEAL_H
#define SRC_HOST_LESSON_DEAL_H

#include "engine/rules/game.h"

Setup lesson_setup(void);

/* For deck_free(); or NULL, with the cause in `error`. */
Deck *lesson_deck(Error *error);

#endif
