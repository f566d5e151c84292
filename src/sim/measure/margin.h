/* What games are won by: the winner's lead over the runner-up, taken apart by line of scoring. */
#ifndef SRC_SIM_MEASURE_MARGIN_H
#define SRC_SIM_MEASURE_MARGIN_H

#include "src/sim/options.h"

/* Sums over games, of the lead in some lines and of what its standard error needs. */
typedef struct {
    atomic_llong lead;
    atomic_llong squares;
    atomic_llong times_margin;
} LeadSums;

typedef struct {
    LeadSums lines[SCORE_PART_COUNT];
    LeadSums safes_and_marks;
    LeadSums whole;
} MarginCounts;

/* Adds a finished game. */
void count_margin(MarginCounts *counts, const Table *table);

/* The mean margin in tech, and each line's share of it. */
json_t *report_margin(const MarginCounts *counts, const Deck *deck, int games);

#endif
