/* Rate limits, and the clock that they run on. */
#ifndef SRC_PHONES_ALLOWANCE_H
#define SRC_PHONES_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef int64_t Millis;

/* A device is known by the last byte of its address, which on a home network is its own. */
typedef uint8_t Peer;
enum { PEER_COUNT = UINT8_MAX + 1 };

/* `burst` at once, and then one every `interval`. */
typedef struct {
    int burst;
    Millis interval;
} Rate;

/* All zeros is a full allowance. */
typedef struct {
    Millis full_at;
} Allowance;

static inline Millis clock_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static inline bool allowance_left(const Allowance *allowance, Rate rate, Millis now)
{
    return allowance->full_at - now <= (rate.burst - 1) * rate.interval;
}

static inline void allowance_spend(Allowance *allowance, Rate rate, Millis now)
{
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + rate.interval;
}

#endif
