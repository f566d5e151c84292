/* Computer players. A bot is a function of its View, the Events it saw and its own dice. */
#ifndef ENGINE_BOTS_BOT_H
#define ENGINE_BOTS_BOT_H

#include <stdatomic.h>

#include "engine/base/rng.h"
#include "engine/bots/manner.h"
#include "engine/bots/memory.h"
#include "engine/rules/view.h"

typedef enum {
    BOT_RANDOM,
    BOT_EASY,
    BOT_NORMAL,
    BOT_TOUGH,
    BOT_HARD,
    BOT_MASTER,
    BOT_LEVEL_COUNT
} BotLevel;

/* Whether it takes a while to answer. */
static inline bool bot_searches(BotLevel level)
{
    return level >= BOT_HARD;
}

/* "random", "easy", "normal", "tough", "hard" or "master". It suits read_keyword(). */
const char *bot_level_name(int level);
bool bot_level_from_name(const char *name, BotLevel *level);

/* Chooses a legal move for the viewer, or returns false for "nothing now". A bot that the game is
 * waiting for always moves. In a rival's turn, all but `random` hold out for the last call. */
bool bot_choose(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
                Rng *rng, Move *move);

/* How hard a level that searches thinks. */
typedef struct {
    int iterations;            /* turns played out in imagination, for each decision */
    int threads;               /* counting the caller's; it never changes the move */
    const atomic_bool *cancel; /* may be NULL */
} BotBudget;

enum { BOT_DEFAULT_ITERATIONS = 8000 };

static inline bool is_cancelled(const BotBudget *budget)
{
    return budget->cancel && atomic_load(budget->cancel);
}

/* bot_choose() within a budget. Also returns false, soon after, if another thread sets `cancel`. */
bool bot_think(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
               Rng *rng, const BotBudget *budget, Move *move);

/* bot_think() in a manner other than its leader's, unless that is NULL. */
bool bot_think_as(BotLevel level, const Manner *manner, const Deck *deck, const View *view,
                  const BotMemory *memory, Rng *rng, const BotBudget *budget, Move *move);

#endif
