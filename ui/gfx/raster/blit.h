/* Paints commands without a GPU. SDL's software renderer tints, fades and stretches a pixel at a
 * time, which is too slow for the town; this does several at once. A pixel comes out the same
 * however the command is cut, so any part of the screen can be repainted without a seam. */
#ifndef UI_GFX_RASTER_BLIT_H
#define UI_GFX_RASTER_BLIT_H

#include "ui/gfx/raster/draw_command.h"

bool blit_supports(const SDL_Surface *surface);

/* Paints the part of a command that is `within` a rectangle, which must lie inside both the surface
 * and the command's reach. */
void blit(SDL_Surface *surface, const DrawCommand *command, SDL_Rect within);

#endif
