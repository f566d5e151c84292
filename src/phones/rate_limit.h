/* Rate limits, and the clock that they run on. */
#ifndef SRC_PHONES_RATE_LIMIT_H
#define SRC_PHONES_RATE_LIMIT_H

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

/* All zeros is a limit with none spent. */
typedef struct {
    Millis full_at;
} RateLimit;

static inline Millis clock_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static inline bool rate_limit_allows(const RateLimit *limit, Rate rate, Millis now)
{
    return limit->full_at - now <= (rate.burst - 1) * rate.interval;
}

static inline void rate_limit_spend(RateLimit *limit, Rate rate, Millis now)
{
    limit->full_at = (limit->full_at > now ? limit->full_at : now) + rate.interval;
}

#endif
