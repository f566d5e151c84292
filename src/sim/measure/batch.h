/* What the commands that play many games share: clocks, cores, a progress bar and statistics. */
#ifndef SRC_SIM_MEASURE_BATCH_H
#define SRC_SIM_MEASURE_BATCH_H

#include "engine/base/parallel.h"
#include "src/sim/options.h"

double wall_seconds(void);

/* Of processor time, used by the calling thread. */
double thread_seconds(void);

/* --threads, or else every core. */
int batch_threads(const Options *options);

/* run_in_parallel(), with a progress bar on stderr. */
void run_batch(const Options *options, const char *label, int count, ParallelJob *job,
               void *context);

/* The set-up of one of a run's deals: a seed of its own, and leaders drawn by lot. */
Setup batch_setup(const Setup *base, int deal);

/* Rounded for printing; 0 if there is no `whole`. */
json_t *json_ratio(double part, double whole);

/* Wilson's 95% interval for a rate, as [low, high]. */
json_t *json_interval(int wins, int games);

#endif
