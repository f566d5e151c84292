/* Counts what happens in games between bots, and tries each hire both ways. */
#ifndef SRC_SIM_MEASURE_CENSUS_H
#define SRC_SIM_MEASURE_CENSUS_H

#include "src/sim/measure/margin.h"
#include "src/sim/options.h"

/* Pairs of games that differ in one hire. */
typedef struct {
    atomic_int pairs;
    atomic_int won_only_with;
    atomic_int won_only_without;
} Experiment;

typedef struct {
    atomic_int offered; /* stays in the saloon during which somebody reached step 3 */
    atomic_int hired;
    atomic_int fired;
    Experiment forced; /* whenever it could be paid for */
    Experiment chosen; /* only where the bot wanted it */
} CardCounts;

typedef struct {
    CardCounts traits[MAX_CARDS];
    CardCounts jobs[MAX_CARDS];
} DeckCounts;

/* Of games with one number of players and of days. */
typedef struct {
    const Options *options;
    const Deck *deck;
    DeckCounts *cards;
    atomic_int wins_by_place[MAX_PLAYERS]; /* in the first day's order */
    atomic_int wins_by_leader[LEADER_COUNT];
    atomic_int games_by_leader[LEADER_COUNT];
    atomic_int hires;
    atomic_int idle_hires; /* that neither fired nor scored */
    atomic_int first_day_hires;
    atomic_int first_day_hires_fired;
    atomic_int games_with_chain;
    atomic_int slots[LAST_SLOT + 1];
    atomic_int bluffs;
    atomic_int games_with_bribe;
    atomic_int scouts[LOCATION_COUNT]; /* by where in town the safe stood */
    atomic_int steals[LOCATION_COUNT];
    MarginCounts margin;
    atomic_int events[EVENT_KIND_COUNT];
} Census;

/* A ParallelJob: plays one game, and adds it to the Census. */
void census_game(void *context, int index);

#endif
