/* A small random generator (SplitMix64) that gives the same numbers on every platform. */
#ifndef ENGINE_BASE_RNG_H
#define ENGINE_BASE_RNG_H

#include <stdint.h>

/* Any value is a good seed: `Rng rng = {seed}`. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t z = rng->state += UINT64_C(0x9E3779B97F4A7C15);

    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

/* From 0 up to, but not including, `bound`. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

static inline void rng_shuffle(Rng *rng, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int other = rng_below(rng, last + 1);
        uint8_t item = items[last];

        items[last] = items[other];
        items[other] = item;
    }
}

#endif
