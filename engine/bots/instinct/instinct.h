/* Play that was learnt by self-play: how well a seat likes each move, and how a game will end. */
#ifndef ENGINE_BOTS_INSTINCT_INSTINCT_H
#define ENGINE_BOTS_INSTINCT_INSTINCT_H

#include "engine/bots/heuristics/heuristics.h"
#include "engine/bots/instinct/network.h"
#include "engine/bots/memory.h"
#include "engine/rules/game.h"

/* The player's network speaks in log-odds. Times this, they stand beside a Manner's leanings. */
extern const float INSTINCT_TEMPERATURE;

/* How a game ends for a seat, or is expected to. */
typedef struct {
    float outcome; /* as outcome_for() gives it */
    float chance;  /* of winning */
} Forecast;

/* How the player's network came to its answer, which is what training goes back over. */
typedef struct {
    HeadKind kind;
    int signal_count, unit_count;
    Signal position[POSITION_INPUTS];
    Signal units[TRUNK_WIDTH];
    int starts[MAX_MOVES + 1]; /* of each move's signals */
    Signal moves[MAX_MOVES * MOVE_INPUTS / 4];
    HeadRow sums[MAX_MOVES];
} Thought;

/* Likewise for the judge's. */
typedef struct {
    int signal_count, secret_count, unit_count;
    Signal position[POSITION_INPUTS];
    Signal secrets[SECRETS_INPUTS];
    Signal units[TRUNK_WIDTH];
    HeadRow outcome, winning;
} Judgment;

/* The seat must have a legal move. False if the choice was left to the rules of thumb. */
bool instinct_rate(const Network *network, const BotContext *bot, const BotMemory *memory,
                   Choices *choices, Thought *thought);

Move instinct_choose(const BotContext *bot, const BotMemory *memory, Rng *rng);

/* Of a game that is only imagined, when `seat` has a choice to make. */
Forecast instinct_judge(const Network *network, const Game *game, const Deck *deck,
                        const BotMemory *memory, Seat seat, Judgment *judgment);

#endif
