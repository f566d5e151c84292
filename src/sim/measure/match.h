/* A match: the same deals played with the contestants in every seat in turn. */
#ifndef SRC_SIM_MEASURE_MATCH_H
#define SRC_SIM_MEASURE_MATCH_H

#include "src/sim/options.h"

/* Each array is in the order of Options.players. */
typedef struct {
    const Options *options;
    const Deck *deck;
    atomic_int wins[MAX_PLAYERS];
    atomic_llong tech[MAX_PLAYERS];
    atomic_llong thinking[MAX_PLAYERS];     /* microseconds of processor time, for `hard` alone */
    atomic_llong longest_turn[MAX_PLAYERS]; /* likewise */
} Match;

/* Plays Options.games games. All but the first two fields must be 0. */
void match_play(Match *match, const char *label);

#endif
