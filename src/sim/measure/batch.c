/* Runs many games on every core, and shows how far it has got. */
#include "src/sim/measure/batch.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "src/platform/platform.h"

enum { BAR_WIDTH = 30, STEPS_ON_A_TERMINAL = 100, STEPS_IN_A_LOG = 10 };

static double seconds_on(clockid_t clock)
{
    struct timespec time = {0};

    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double thread_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

int batch_threads(const Options *options)
{
    if (options->threads > 0) {
        return options->threads;
    }
    return at_least(1, at_most(MAX_THREADS, platform_core_count()));
}

typedef struct {
    const char *label;
    ParallelJob *job;
    void *context;
    int count;
    int steps;
    long long done;
    pthread_mutex_t lock; /* held while counting and printing, so the bar never goes backwards */
} Batch;

static void run_and_report(void *context, int index)
{
    Batch *batch = context;

    batch->job(batch->context, index);
    pthread_mutex_lock(&batch->lock);
    long long done = ++batch->done;

    if (done * batch->steps / batch->count != (done - 1) * batch->steps / batch->count) {
        int filled = (int)(done * BAR_WIDTH / batch->count);

        fprintf(stderr, "\r%s [%-*.*s] %3lld%%", batch->label, BAR_WIDTH, filled,
                "##############################", done * 100 / batch->count);
    }
    pthread_mutex_unlock(&batch->lock);
}

void run_batch(const Options *options, const char *label, int count, ParallelJob *job,
               void *context)
{
    int steps = isatty(STDERR_FILENO) ? STEPS_ON_A_TERMINAL : STEPS_IN_A_LOG;
    Batch batch = {label, job, context, count, steps, 0, PTHREAD_MUTEX_INITIALIZER};

    run_in_parallel(batch_threads(options), count, run_and_report, &batch);
    fputc('\n', stderr);
}

Setup batch_setup(const Setup *base, int deal)
{
    Rng run = {base->seed};
    Rng rng = {rng_next(&run) + deal};
    Setup setup = *base;

    setup.seed = rng_next(&rng);
    rng_shuffle(&rng, setup.leaders, LEADER_COUNT);
    return setup;
}

json_t *json_ratio(double part, double whole)
{
    return json_real(whole > 0 ? round(part / whole * 1e4) / 1e4 : 0);
}

json_t *json_interval(int wins, int games)
{
    const double z = 1.96;
    double centre = wins + z * z / 2;
    double reach = z * sqrt((double)wins * (games - wins) / games + z * z / 4);

    return json_pack("[oo]", json_ratio(fmax(0, centre - reach), games + z * z),
                     json_ratio(centre + reach, games + z * z));
}
