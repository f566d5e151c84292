/* The recap's reviews: whose is open, and those that are ready or under way. */
#ifndef SRC_SCENES_ENDING_COACH_COACHING_H
#define SRC_SCENES_ENDING_COACH_COACHING_H

#include "engine/coach/reviewer.h"
#include "engine/record/record.h"

typedef struct {
    const Record *record;
    int iterations;
    SeatSet pupils; /* the seats that people played or, in a game of bots, all */
    Seat seat;
    Reviewer *reviewers[MAX_PLAYERS];
    const Review *review; /* that seat's; NULL until it is ready */
    float progress;       /* at the last poll, so that drawing twice shows the same */
} Coaching;

Coaching coaching_of(const Record *record);
void coaching_close(Coaching *coaching);

/* Turns to a seat, and starts its review if need be. Another that is unfinished is dropped. */
void coaching_turn_to(Coaching *coaching, Seat seat);

/* True, once, when the open review has become ready. With `wait`, returns only then. */
bool coaching_poll(Coaching *coaching, bool wait);

/* The best move for 0, and then the faults. NULL where there is none. */
const Annotation *coaching_annotation(const Coaching *coaching, int index);

#endif
