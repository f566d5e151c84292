/* Which moves are worth racing, and the head start of each. */
#ifndef ENGINE_BOTS_SEARCH_SHORTLIST_H
#define ENGINE_BOTS_SEARCH_SHORTLIST_H

#include "engine/bots/search/race.h"

/* `hard`'s. */
void enter_by_thumb(Race *race, const BotContext *bot, Rng *rng);

/* `master`'s. Returns the share of the usual budget that the choice deserves, which depends on
 * nothing secret. */
float enter_by_instinct(Race *race, const BotContext *bot, const BotMemory *memory, Rng *rng);

/* In tech: the head start that instinct gives a move, for each tech that it rates it by. */
float trust_in_instinct(HeadKind kind);

#endif
