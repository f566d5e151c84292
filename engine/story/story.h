/* What really happened in a finished game, worked out from its record. */
#ifndef ENGINE_STORY_STORY_H
#define ENGINE_STORY_STORY_H

#include "engine/record/record.h"

enum {
    MAX_TURNS = MAX_DAYS * TURNS_PER_DAY * MAX_PLAYERS,
    MAX_LIES = MAX_PLAYERS * SAFE_COUNT * MARK_COUNT,
};

/* A turn's card. Here and below, `move` is how many moves had been made before it. */
typedef struct {
    int move;
    Seat seat;
    Slot slot;
    Card card;
    SeatSet doubters;
    RuleId excuse; /* the talent or headline that made it honest in another's slot, or NO_RULE */
} Plan;

/* A number on a safe that held another. The blank claims nothing, and so is no lie. */
typedef struct {
    int move;
    Seat seat;
    SafeId safe;
    Mark mark;
    bool forced;    /* the true mark was not among the player's unused ones */
    SeatSet fooled; /* rivals who stole the safe with this mark on it, never having looked in */
} Lie;

typedef enum {
    DEED_BLUFFS,
    DEED_BLUFFS_WORKED, /* that nobody doubted */
    DEED_DOUBTS_RIGHT,
    DEED_DOUBTS_WRONG,
    DEED_RIVALS_JAILED, /* for doubting this player's honest cards */
    DEED_LIES,
    DEED_LONGEST_CHAIN, /* abilities in one turn */
    DEED_INCOME,        /* dollars gained once the first turn had begun */
    DEED_COMEBACK,      /* the furthest that the winner was behind; 0 for the others */
    DEED_COUNT
} Deed;

typedef struct Story {
    View end; /* with every safe and sheet known, and the talents and headlines */
    int turn_count;
    Plan plans[MAX_TURNS];
    int16_t scores[MAX_TURNS + 1][MAX_PLAYERS]; /* the true totals, after that many turns */
    int lie_count;
    Lie lies[MAX_LIES]; /* the same mark on the same safe is listed once */
    SafeId best_left;   /* in town at the end; NONE if the town was emptied */
    Piece left_out[LOCATION_COUNT];
    Seat sprung_by[SAFE_COUNT];        /* who set off each safe's sheet, or NONE */
    int fired[MAX_PLAYERS][MAX_RULES]; /* how often each talent and headline acted for each */
    int deeds[MAX_PLAYERS][DEED_COUNT];
} Story;

/* The record must be of a finished game. */
void story_tell(Story *story, const Record *record);

static inline bool plan_is_bluff(const Plan *plan)
{
    return plan->card != plan->slot && plan->excuse == NO_RULE;
}

#endif
