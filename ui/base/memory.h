/* Allocation for small things, without which the interface cannot go on. The game is saved after
 * every move, so stopping loses nothing. */
#ifndef UI_BASE_MEMORY_H
#define UI_BASE_MEMORY_H

#include <stdio.h>
#include <stdlib.h>

static inline void *or_abort(void *memory)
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
    return or_abort(calloc(1, size));
}

#endif
