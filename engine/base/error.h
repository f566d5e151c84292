/* Why a file or a line was refused: one line, for the user. */
#ifndef ENGINE_BASE_ERROR_H
#define ENGINE_BASE_ERROR_H

#include <stdbool.h>

/* To MinGW's compiler, plain `printf` is Microsoft's old dialect. Its library has the standard one.
 */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE __attribute__((format(gnu_printf, 2, 3)))
#else
#define PRINTF_LIKE __attribute__((format(printf, 2, 3)))
#endif

/* The text is in English. These are the causes that the game can also name in other languages. */
typedef enum {
    GIST_OTHER,
    GIST_DAMAGED,
    GIST_NEWER,
    GIST_DISK_FULL,
    GIST_FORBIDDEN,
    GIST_SECOND_COPY,
    GIST_NO_HOME,
    GIST_PORT_TAKEN,
    GIST_COUNT
} Gist;

typedef struct {
    char text[1024];
    Gist gist;
} Error;

/* Always false, for `return error_set(...)`. The text comes out as one line of whole characters. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE;

/* The same, for a cause that has a gist. */
bool error_with_gist(Error *error, Gist gist, const char *text);

/* The same, for the system call that has just failed: "SUBJECT: its cause". */
bool error_from_errno(Error *error, const char *subject);

#endif
