/* A review in the making, on a thread of its own. */
#ifndef ENGINE_COACH_REVIEWER_H
#define ENGINE_COACH_REVIEWER_H

#include "engine/coach/review.h"

typedef struct Reviewer Reviewer;

/* The record must outlive it, and its moves and cards stay as they are. NULL if memory ran out. */
Reviewer *reviewer_start(const struct Record *record, Seat seat, int iterations, int threads);

/* Stops it, finished or not. It may be NULL. */
void reviewer_close(Reviewer *reviewer);

/* From 0 to 1. */
float reviewer_progress(const Reviewer *reviewer);

/* NULL until it is ready. With `wait`, returns only when the work is over. */
const Review *reviewer_result(Reviewer *reviewer, bool wait);

#endif
