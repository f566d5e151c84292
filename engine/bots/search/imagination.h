/* Makes up games that agree with all that a seat knows, the likely ones more often. */
#ifndef ENGINE_BOTS_SEARCH_IMAGINATION_H
#define ENGINE_BOTS_SEARCH_IMAGINATION_H

#include "engine/bots/bot.h"
#include "engine/bots/search/reading.h"

typedef struct {
    BotLevel level; /* `hard` or `master` */
    const Deck *deck;
    const View *view;
    const BotMemory *memory;
    HandReading hands[MAX_PLAYERS];
    SafeReading safes;
    OwnClaims own_claims; /* only `master` reads them */
} Imagination;

void imagination_start(Imagination *imagination, BotLevel level, const Deck *deck, const View *view,
                       const BotMemory *memory);

/* Also imagines how each seat plays. */
void imagine_game(const Imagination *imagination, Rng *rng, Game *game, Style styles[]);

#endif
