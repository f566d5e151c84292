#ifndef UI_TEXT_KEPT_WRAP_H
#define UI_TEXT_KEPT_WRAP_H

#include <stdint.h>

enum { KEPT_WRAPS = 1024, KEPT_LINES = 8 };

/* Where a short text was broken. Zeroed, it is empty. */
typedef struct {
    uint64_t key;
    float widest;
    uint8_t count, starts[KEPT_LINES], lengths[KEPT_LINES];
} KeptWrap;

#endif
