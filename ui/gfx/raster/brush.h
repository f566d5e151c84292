/* Paints strokes without a GPU. SDL's software renderer tints, fades and stretches a pixel at a
 * time, which is too slow for the town; this does four at once. A pixel comes out the same however
 * the stroke is cut, so any part of the screen can be repainted without a seam. */
#ifndef UI_GFX_RASTER_BRUSH_H
#define UI_GFX_RASTER_BRUSH_H

#include "ui/gfx/raster/stroke.h"

bool brush_can_paint_on(const SDL_Surface *surface);

/* Paints the part of a stroke that is `within` a rectangle, which must lie inside both the surface
 * and the stroke's reach. */
void brush_paint(SDL_Surface *surface, const Stroke *stroke, SDL_Rect within);

#endif
