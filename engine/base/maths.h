/* C libraries round exp() and log() differently, and a seed must give one game everywhere. These
 * use only arithmetic, which IEEE 754 makes exact, and are right to about a millionth. */
#ifndef ENGINE_BASE_MATHS_H
#define ENGINE_BASE_MATHS_H

#include <math.h>

static const float LOG_OF_TWO = 0.69314718f;

static inline float exponential(float x)
{
    const float limit = 80; /* a float holds little more */
    float doublings = (x < -limit ? -limit : x > limit ? limit : x) / LOG_OF_TWO;
    int whole = (int)(doublings + (doublings < 0 ? -0.5f : 0.5f));
    float rest = (doublings - (float)whole) * LOG_OF_TWO;
    float tail = 1.0f / 24 + rest * (1.0f / 120 + rest * (1.0f / 720));

    return ldexpf(1 + rest * (1 + rest * (0.5f + rest * (1.0f / 6 + rest * tail))), whole);
}

/* Of a number above 0. */
static inline float logarithm(float x)
{
    int doublings = 0;
    float rest = 2 * frexpf(x * 1.4142135f, &doublings) / 1.4142135f;
    float ratio = (rest - 1) / (rest + 1);
    float square = ratio * ratio;

    return (float)(doublings - 1) * LOG_OF_TWO +
           2 * ratio * (1 + square * (1.0f / 3 + square * (1.0f / 5 + square * (1.0f / 7))));
}

static inline float power(float base, float exponent)
{
    return exponential(exponent * logarithm(base));
}

/* From log-odds. */
static inline float chance_from(float log_odds)
{
    return 1 / (1 + exponential(-log_odds));
}

#endif
