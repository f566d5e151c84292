/* A picture as runs of one colour. The art is mostly flat, so this is about a fifth of its pixels'
 * size, and unpacking it is some fifty times quicker than rasterising it again. */
#ifndef UI_GFX_RASTER_PACKED_H
#define UI_GFX_RASTER_PACKED_H

#include <SDL.h>

typedef struct {
    Uint8 *runs; /* each a length, then a pixel in ARGB8888; free() them */
    size_t bytes;
} Packed;

/* What a part of a picture does to whatever lies under it. */
typedef enum { COVER_CLEAR = 1, COVER_OPAQUE = 2, COVER_MIXED = COVER_CLEAR | COVER_OPAQUE } Cover;

/* Packs part of a surface that has four bytes a pixel. Any thread may call. */
Packed pack_pixels(const SDL_Surface *surface, SDL_Rect part);

/* A new ARGB8888 surface, of the size of the part that was packed. */
SDL_Surface *unpack_pixels(Packed packed, int w, int h);

/* For a part of a packed picture that is `w` wide. It errs towards COVER_MIXED. */
Cover packed_cover(Packed packed, int w, SDL_Rect part);

#endif
