/* Why a file or a line was refused: one line, for the user. */
#ifndef ENGINE_BASE_ERROR_H
#define ENGINE_BASE_ERROR_H

#include <stdbool.h>

typedef struct {
    char text[1024];
} Error;

/* Always false, for `return error_set(...)`. The text comes out as one line of whole characters. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
