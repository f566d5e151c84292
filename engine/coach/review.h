/* The coach's review of one seat's game: how its chance of winning went, its best move, and those
 * that cost most. The same record and effort give the same review, on any number of threads. */
#ifndef ENGINE_COACH_REVIEW_H
#define ENGINE_COACH_REVIEW_H

#include "engine/bots/appraisal.h"
#include "engine/coach/rationale.h"

enum {
    MAX_FAULTS = 3,
    MAX_REVIEWED_TURNS = MAX_DAYS * TURNS_PER_DAY * MAX_PLAYERS,
    COACH_ITERATIONS = 16000, /* for the first look at each choice */
    REVIEW_DONE = 1000,
};

typedef enum {
    GRADE_BEST,
    GRADE_SOUND,
    GRADE_SLIP,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT
} Grade;

/* "slip", as in JSON and in the keys of phrases. */
const char *grade_name(Grade grade);

typedef struct {
    Dilemma dilemma;
    Grade grade;
    Move other;       /* master's move; or, beside the best move, the next best */
    Difference swing; /* how far the better of the two beats the worse */
    Rationale rationale;
} Annotation;

typedef struct {
    Seat seat;
    int first_turn; /* 0, unless the game started from an Opening */
    int turn_count;
    float chances[MAX_REVIEWED_TURNS + 1]; /* after that many turns; at the end, the result */
    int choice_count;
    int grades[GRADE_COUNT]; /* how many of the choices had each; at most one is the best */
    Annotation best;
    int fault_count;
    Annotation faults[MAX_FAULTS]; /* the dearest first */
} Review;

/* The record must be of a finished game. `progress`, which may be NULL, rises to REVIEW_DONE.
 * False if it was cancelled, or memory ran out. */
bool review_seat(Review *review, const struct Record *record, Seat seat, const BotBudget *budget,
                 atomic_int *progress);

#endif
