/* Computer players. A bot is a function of its View, the Events it saw and its own dice. */
#ifndef ENGINE_BOTS_BOT_H
#define ENGINE_BOTS_BOT_H

#include <stdatomic.h>

#include "engine/rules/rng.h"
#include "engine/rules/view.h"

typedef enum { BOT_RANDOM, BOT_EASY, BOT_NORMAL, BOT_HARD, BOT_LEVEL_COUNT } BotLevel;

/* What a seat remembers beyond its View. Flat, so `=` copies it. */
typedef struct {
    Seat seat;
    CardSet shown_today[MAX_PLAYERS];     /* played cards that this seat has seen */
    CardSet shown_yesterday[MAX_PLAYERS]; /* at most one of these is in today's hand */
    uint8_t honest[MAX_PLAYERS];          /* verdicts so far */
    uint8_t bluffs[MAX_PLAYERS];
} BotMemory;

/* "random", "easy", "normal" or "hard". */
const char *bot_level_name(BotLevel level);
bool bot_level_from_name(const char *name, BotLevel *level);

void bot_memory_init(BotMemory *memory, Seat seat);

/* Call with every event of the game, in order, as event_seen_by() gives it to the seat. */
void bot_observe(BotMemory *memory, const Event *event);

/* Chooses a legal move for the viewer, or returns false for "nothing now". A bot that the game is
 * waiting for always moves. In a rival's turn it may answer before the last call. */
bool bot_choose(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
                Rng *rng, Move *move);

/* How hard `hard` thinks. The other levels answer at once. */
typedef struct {
    int iterations;            /* turns played out in imagination, for each decision */
    int threads;               /* counting the caller's; it never changes the move */
    const atomic_bool *cancel; /* may be NULL */
} BotBudget;

enum { BOT_DEFAULT_ITERATIONS = 20000, BOT_MAX_THREADS = 16 };

/* bot_choose() within a budget. Also returns false, soon after, if another thread sets `cancel`. */
bool bot_think(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
               Rng *rng, const BotBudget *budget, Move *move);

#endif
