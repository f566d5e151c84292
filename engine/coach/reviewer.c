#include "engine/coach/reviewer.h"

#include <pthread.h>
#include <stdlib.h>

struct Reviewer {
    const struct Record *record;
    Seat seat;
    BotBudget budget;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled, ready;
    atomic_int progress;
    Review review;
};

static void *work(void *data)
{
    Reviewer *reviewer = data;

    atomic_store(&reviewer->ready, review_seat(&reviewer->review, reviewer->record, reviewer->seat,
                                               &reviewer->budget, &reviewer->progress));
    return NULL;
}

static void join(Reviewer *reviewer)
{
    if (reviewer->has_thread) {
        pthread_join(reviewer->thread, NULL);
    }
    reviewer->has_thread = false;
}

Reviewer *reviewer_start(const struct Record *record, Seat seat, int iterations, int threads)
{
    Reviewer *reviewer = calloc(1, sizeof *reviewer);

    if (reviewer) {
        reviewer->record = record;
        reviewer->seat = seat;
        reviewer->budget = (BotBudget){iterations, threads, &reviewer->cancelled};
        reviewer->has_thread = pthread_create(&reviewer->thread, NULL, work, reviewer) == 0;
        if (!reviewer->has_thread) {
            work(reviewer);
        }
    }
    return reviewer;
}

void reviewer_close(Reviewer *reviewer)
{
    if (reviewer) {
        atomic_store(&reviewer->cancelled, true);
        join(reviewer);
        free(reviewer);
    }
}

float reviewer_progress(const Reviewer *reviewer)
{
    return (float)atomic_load(&reviewer->progress) / REVIEW_DONE;
}

const Review *reviewer_result(Reviewer *reviewer, bool wait)
{
    if (wait) {
        join(reviewer);
    }
    return atomic_load(&reviewer->ready) ? &reviewer->review : NULL;
}
