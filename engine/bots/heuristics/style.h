/* A Style is all that tells one rule-based player from another. */
#ifndef ENGINE_BOTS_HEURISTICS_STYLE_H
#define ENGINE_BOTS_HEURISTICS_STYLE_H

#include "engine/bots/heuristics/weights.h"

/* How often a player does a thing, when there is a choice. */
typedef enum { HABIT_USUAL, HABIT_NEVER, HABIT_ALWAYS, HABIT_COUNT } Habit;

typedef struct {
    const Weights *weights;
    Habit bluffs;
    Habit doubts;
    bool never_hires;

    /* Leanings, in tech, added to the worth of a kind of move. */
    float daring;    /* bluffs */
    float suspicion; /* doubts */
    float candour;   /* true marks */
    float spending;  /* hires */

    float credulity; /* added to Weights.trust */
    float hunches;   /* how much more than usual its doubts are left to chance, in tech */
    float haze;      /* misjudgement, in tech, of every choice */
} Style;

/* `normal`, in the manner of a leader. */
Style style_of_leader(uint8_t leader);

/* `easy`, likewise. */
Style style_of_beginner(uint8_t leader);

#endif
