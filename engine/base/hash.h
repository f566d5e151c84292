/* A quick hash after FNV-1a. The ids of finished games are made with it and then stored, so it must
 * never change. */
#ifndef ENGINE_BASE_HASH_H
#define ENGINE_BASE_HASH_H

#include <stdint.h>

#define HASH_START 14695981039346656037ULL

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 1099511628211ULL;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++) {
        hash = hash_number(hash, (unsigned char)*text);
    }
    return hash;
}

#endif
