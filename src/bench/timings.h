/* How long frames took. The game and the bare program share it, and so are measured alike. */
#ifndef SRC_BENCH_TIMINGS_H
#define SRC_BENCH_TIMINGS_H

#include <SDL.h>
#include <jansson.h>

enum { MAX_TIMINGS = 4096 };

typedef struct {
    double ms[MAX_TIMINGS];
    int count;
} Timings;

/* Notes a frame that began at `start`, by SDL_GetPerformanceCounter(), and ends now. */
void timings_add(Timings *timings, Uint64 start);

/* Prints the percentiles as a line of JSON, followed by the fields of `more`, which it consumes. */
void timings_print(Timings *timings, json_t *more);

#endif
