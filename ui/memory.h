/* Allocation for small things, without which the interface cannot go on. The game is saved after
 * every move, so stopping loses nothing. */
#ifndef UI_MEMORY_H
#define UI_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

static inline void *needed(void *memory)
{
    if (!memory) {
        fputs("scoundrels: out of memory\n", stderr);
        abort();
    }
    return memory;
}

/* Zeroed, and never NULL. */
static inline void *allocate(size_t size)
{
    return needed(calloc(1, size));
}

#endif
