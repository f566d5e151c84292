/* The rule-based bot. */
#ifndef ENGINE_BOTS_NORMAL_H
#define ENGINE_BOTS_NORMAL_H

#include "engine/bots/bot.h"

/* `legal` is the viewer's moves, and is not empty. */
Move normal_choose(const Deck *deck, const View *view, const BotMemory *memory,
                   const MoveList *legal, Rng *rng);

#endif
