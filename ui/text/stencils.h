/* Words as they were last rasterised. A new line is mostly old words, and FreeType is slow. */
#ifndef UI_TEXT_STENCILS_H
#define UI_TEXT_STENCILS_H

#include "ui/text/font_files.h"

/* One word at one size, in pixels. */
typedef struct Stencil {
    uint64_t key;
    struct Stencil *next;
    bool reused;   /* since the last sweep */
    float advance; /* to the next word in the same font */
    int w, h;
    int top; /* from the baseline, downwards */
    Uint8 coverage[];
} Stencil;

enum { STENCIL_BUCKETS = 1024 };

/* Zeroed, it is empty. */
typedef struct {
    Stencil *buckets[STENCIL_BUCKETS];
    size_t bytes;
} Stencils;

/* It lasts until the next sweep. */
const Stencil *stencil_for(Stencils *stencils, const FontFile *file, const char *word, int size,
                           int outline);

/* Adds its ink to a white ARGB8888 surface. */
void stencil_print(const Stencil *stencil, SDL_Surface *line, int x, int baseline);

/* If there are too many, drops those that have not been reused. */
void stencils_sweep(Stencils *stencils);
void stencils_clear(Stencils *stencils);

#endif
