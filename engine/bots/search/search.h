/* How `hard` and `master` choose. */
#ifndef ENGINE_BOTS_SEARCH_SEARCH_H
#define ENGINE_BOTS_SEARCH_SEARCH_H

#include "engine/bots/bot.h"
#include "engine/bots/heuristics/heuristics.h"

/* The viewer must have a legal move. False only if the search was cancelled. */
bool search_move(BotLevel level, const BotContext *bot, const View *view, const BotMemory *memory,
                 Rng *rng, const BotBudget *budget, Move *move);

#endif
