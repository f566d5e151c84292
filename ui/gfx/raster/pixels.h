/* Surfaces that have four bytes a pixel. */
#ifndef UI_GFX_RASTER_PIXELS_H
#define UI_GFX_RASTER_PIXELS_H

#include <SDL.h>

#include "ui/base/memory.h"

/* Transparent, in ARGB8888, and never NULL. */
static inline SDL_Surface *blank_surface(int w, int h)
{
    return or_abort(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888));
}

static inline Uint32 *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (Uint32 *)((char *)surface->pixels + (size_t)y * surface->pitch) + x;
}

#endif
