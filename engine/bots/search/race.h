/* Tries some moves in many imagined games, and drops the worse half, round by round.
 *
 * Every move still in the running is played in the same games, with the same dice. A game's seed
 * comes from its number, and outcomes add up as integers, so the result is the same however the
 * threads share the work. */
#ifndef ENGINE_BOTS_SEARCH_RACE_H
#define ENGINE_BOTS_SEARCH_RACE_H

#include "engine/bots/bot.h"
#include "engine/bots/search/imagination.h"
#include "engine/bots/search/playout.h"

typedef struct {
    Move move;
    float head_start; /* in tech */
    float score;
} Runner;

typedef struct {
    const Imagination *imagination;
    const BotBudget *budget;
    float share; /* of the budget's effort */
    uint64_t seed;
    int count;
    Runner runners[MAX_MOVES];
} Race;

/* Tries each move in the one game that `seed` imagines, and returns the effort that it took. */
int try_moves(const Race *race, uint64_t seed, const Move *moves, int count, Forecast *forecasts);

/* Best first. It keeps equals in order, on every platform. */
void rank_runners(Runner *runners, int count);

/* Leaves the winner first, and then the rest by how long they lasted. Returns the effort that it
 * took, which is about its share whatever the deck and the cards. */
long long run_race(Race *race);

static inline long long effort_of(const Race *race)
{
    return (long long)((double)race->share * race->budget->iterations * EFFORT_OF_A_TURN);
}

/* How many fit in an effort, if it takes so much for each. */
int games_for(long long effort, long long each);

#endif
