/* Pixels on their way to the cache, without their transparent border. */
#ifndef UI_GFX_RASTER_IMAGE_H
#define UI_GFX_RASTER_IMAGE_H

#include <SDL.h>
#include <stdbool.h>

#include "ui/gfx/raster/packed.h"

enum { BYTES_PER_PIXEL = 4 };

typedef struct {
    SDL_Surface *surface; /* of the inked part, in ARGB8888 */
    int w, h;
    SDL_Rect inked;
    bool opaque;
    Packed packed; /* the same part, in place of the surface */
} Image;

/* Each consumes `surface`, which may be NULL. Any thread may call. */
Image image_from_surface(SDL_Surface *surface);
Image image_packed(SDL_Surface *surface); /* of a surface with an alpha channel */

void image_free(Image image);

#endif
