/* Paints chosen tiles of a frame without a GPU. In each it leaves out what is transparent there,
 * and all that lies under something opaque. */
#ifndef UI_GFX_RASTER_TILES_H
#define UI_GFX_RASTER_TILES_H

#include "ui/gfx/raster/painter.h"

/* A bit for each tile of a row, from the left. */
typedef uint64_t TileSet;

static inline SDL_Point tile_size(const Painter *painter)
{
    return (SDL_Point){painter->w / TILES_ACROSS + 1, painter->h / TILES_DOWN + 1};
}

/* Takes the first run of neighbours out of a set that is not empty, and gives its pixels. */
SDL_Rect tiles_take_run(TileSet *tiles, int row, SDL_Point tile);

/* Repaints those of the tiles that would look different, and takes the others out of `rows`. */
void tiles_paint(Painter *painter, SDL_Surface *surface, TileSet rows[TILES_DOWN]);

#endif
