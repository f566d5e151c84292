/* Bounds on whole numbers, and small sets kept as the bits of one. */
#ifndef ENGINE_BASE_BITS_H
#define ENGINE_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline int at_least(int floor_value, int value)
{
    return value > floor_value ? value : floor_value;
}

static inline int at_most(int ceiling, int value)
{
    return value < ceiling ? value : ceiling;
}

static inline uint32_t bit(unsigned index)
{
    return UINT32_C(1) << (index & 31);
}

/* False for any index out of range, NONE included. */
static inline bool has_bit(uint32_t set, unsigned index)
{
    return (index < 32) & set >> (index & 31);
}

/* Written out, because on plain x86-64 the builtin is a library call. */
static inline int count_bits(uint32_t set)
{
    set -= set >> 1 & 0x55555555;
    set = (set & 0x33333333) + (set >> 2 & 0x33333333);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* The set must not be empty. */
static inline int lowest_bit(uint32_t set)
{
    return __builtin_ctz(set);
}

/* Removes the lowest member and returns it, for `while (set) { int i = take_bit(&set); }`. */
static inline int take_bit(uint32_t *set)
{
    int index = lowest_bit(*set);

    *set &= *set - 1;
    return index;
}

#endif
