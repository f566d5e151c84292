#include "src/bench/timings.h"

void timings_add(Timings *timings, Uint64 start)
{
    if (timings->count < MAX_TIMINGS) {
        timings->ms[timings->count++] =
            1000.0 * (SDL_GetPerformanceCounter() - start) / SDL_GetPerformanceFrequency();
    }
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By nearest rank. */
static double percentile(const Timings *sorted, int percent)
{
    return sorted->ms[SDL_max((sorted->count * percent + 99) / 100 - 1, 0)];
}

void timings_print(Timings *timings, json_t *more)
{
    qsort(timings->ms, timings->count, sizeof *timings->ms, ascending);

    json_t *figures = json_pack("{sf sf sf si}", "frame_ms_p50", percentile(timings, 50),
                                "frame_ms_p99", percentile(timings, 99), "frame_ms_max",
                                percentile(timings, 100), "frames", timings->count);
    json_object_update_new(figures, more);
    json_dumpf(figures, stdout, JSON_REAL_PRECISION(4));
    putchar('\n');
    json_decref(figures);
}
