/* Fills in an Error. */
#ifndef ENGINE_BASE_ERROR_H
#define ENGINE_BASE_ERROR_H

#include "engine/rules/types.h"

/* Always false, for `return error_set(...)`. The text comes out as one line of whole characters. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Drops a last UTF-8 character that was cut short. */
void trim_broken_character(char *text);

#endif
