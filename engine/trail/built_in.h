/* The files in stops/, as meson.build puts them into the program. */
#ifndef ENGINE_TRAIL_BUILT_IN_H
#define ENGINE_TRAIL_BUILT_IN_H

#include <stddef.h>

typedef struct {
    const char *id;
    const unsigned char *text;
    const size_t *size;
} BuiltInStop;

/* Ends with an entry that has no id. */
extern const BuiltInStop built_in_stops[];

#endif
