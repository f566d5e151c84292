/* scoundrels --bench: times whole frames of the busiest table. */
#ifndef SRC_BENCH_BENCH_H
#define SRC_BENCH_BENCH_H

#include "src/app/app.h"

/* Prints the figures as JSON. */
bool bench_run(App *app, Error *error);

#endif
