/* What a star asks of the player: a few Aims, each a bound on something that can be counted. */
#ifndef ENGINE_TRAIL_GOAL_H
#define ENGINE_TRAIL_GOAL_H

#include "engine/base/reader.h"
#include "engine/base/types.h"

/* docs/trail.md says what each counts. */
typedef enum {
    /* Deeds, which only ever go up. */
    MEASURE_PLAYS,
    MEASURE_BLUFFS,
    MEASURE_GETAWAYS,
    MEASURE_CAUGHT,
    MEASURE_DOUBTS,
    MEASURE_CATCHES,
    MEASURE_MISSES,
    MEASURE_TRAPS,
    MEASURE_HIRES,
    MEASURE_SALES,
    MEASURE_BAILS,
    MEASURE_BRIBES,
    MEASURE_LOOKS,
    MEASURE_STEALS,
    MEASURE_PUT_BACKS,
    MEASURE_CHAIN,
    /* How things stand, which counts when the game is over. */
    MEASURE_PLACE,
    MEASURE_LEAD,
    MEASURE_TECH,
    MEASURE_MONEY,
    MEASURE_REPUTATION,
    MEASURE_JAILED,
    MEASURE_CREW,
    MEASURE_ICONS,
    MEASURE_SAFES,
    MEASURE_LOCATIONS,
    MEASURE_SAFE_TECH,
    MEASURE_TRUE_MARKS,
    MEASURE_DUPES,
    MEASURE_COUNT,

    DEED_MEASURES = MEASURE_PLACE
} Measure;

typedef struct {
    uint8_t measure; /* Measure */
    bool at_most;    /* or else at least */
    int16_t amount;
    Slot slot;     /* for plays and bluffs: only in this one; 0 for any */
    uint8_t where; /* for steals and safes: only of this Location; NONE for any */
    Seat seat;     /* for the place: whose */
} Aim;

enum { MAX_AIMS = 3 };

/* It is met when all its aims are. */
typedef struct {
    int count;
    Aim aims[MAX_AIMS];
} Goal;

/* The player of a stop always sits here. */
enum { PLAYER_SEAT = 0 };

/* As a stop spells it, and in the keys of phrases. */
const char *measure_keyword(int measure);

static inline bool aim_admits(const Aim *aim, int value)
{
    return aim->at_most ? value <= aim->amount : value >= aim->amount;
}

/* Whether it is the usual one, of the player's coming first. */
static inline bool aim_is_to_win(const Aim *aim)
{
    return aim->measure == MEASURE_PLACE && aim->seat == PLAYER_SEAT && aim->amount == 1;
}

/* With no `json`, the goal is to win. */
Goal read_goal(Reader *reader, const json_t *json, const char *name, int player_count);

#endif
