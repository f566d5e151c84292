/* A Style is all that tells one rule-based player from another. */
#ifndef ENGINE_BOTS_HEURISTICS_STYLE_H
#define ENGINE_BOTS_HEURISTICS_STYLE_H

#include "engine/bots/heuristics/weights.h"
#include "engine/bots/manner.h"

/* How often a player does a thing, when there is a choice. */
typedef enum { HABIT_USUAL, HABIT_NEVER, HABIT_ALWAYS, HABIT_COUNT } Habit;

typedef struct {
    const Weights *weights;
    Habit bluffs;
    Habit doubts;
    bool never_hires;
    Manner manner;
    float hunches; /* how much more than usual its doubts are left to chance, in tech */
    float haze;    /* misjudgement, in tech, of every choice */
} Style;

/* `normal`, in a manner, and in a leader's. */
Style style_in_manner(Manner manner);
Style style_of_leader(uint8_t leader);

/* `easy`. */
Style style_of_beginner(Manner manner);

#endif
