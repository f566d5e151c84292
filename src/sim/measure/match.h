/* A match: the same deals played with the contestants in every seat in turn. */
#ifndef SRC_SIM_MEASURE_MATCH_H
#define SRC_SIM_MEASURE_MATCH_H

#include "src/sim/options.h"

/* Each array is in the order of Options.players. */
typedef struct {
    const Options *options;
    const Deck *deck;
    bool *won; /* may be NULL; whether the first player won each game */
    atomic_int wins[MAX_PLAYERS];
    atomic_llong tech[MAX_PLAYERS];
    atomic_llong thinking[MAX_PLAYERS];     /* microseconds of processor time, if it searches */
    atomic_llong longest_turn[MAX_PLAYERS]; /* likewise */

    /* These leave out the last day, when a wrong doubt costs nothing. */
    atomic_llong cards[MAX_PLAYERS], bluffs[MAX_PLAYERS];
    atomic_llong doubts[MAX_PLAYERS], catches[MAX_PLAYERS];
} Match;

/* Plays Options.games games. All but the first three fields must be 0. */
void match_play(Match *match, const char *label);

/* Starts the game with this number. */
void match_deal(Arena *arena, const Options *options, const Deck *deck, int index);

/* Who has a seat in it, as an index into Options.players. */
static inline int match_player_at(const Options *options, int index, Seat seat)
{
    return (seat + index) % options->setup.player_count;
}

#endif
