/* Puts a frame's list of commands on the screen. It compares the list with the last frame's, tile
 * by tile, so a still frame costs nothing and a machine with no GPU repaints only what moved. */
#ifndef UI_GFX_RASTER_PAINTER_H
#define UI_GFX_RASTER_PAINTER_H

#include "ui/gfx/raster/draw_command.h"

enum {
    MAX_COMMANDS = 8192,
    TILES_ACROSS = 60,
    TILES_DOWN = 34,
    MAX_PATCHES = TILES_ACROSS / 2 * TILES_DOWN,
};

typedef struct {
    SDL_Window *window; /* NULL if frames are only captured */
    SDL_Renderer *renderer;
    bool keeps_pixels; /* the blitter paints over the last frame, and the renderer is not used */
    int w, h;
    DrawCommand commands[MAX_COMMANDS];
    int command_count;
    int gaps;              /* places in this frame whose pictures are not made yet */
    bool overflowed;       /* this frame had more commands than fit */
    int incomplete_frames; /* those ever shown with either fault, which should be none */
    uint64_t tiles[TILES_DOWN][TILES_ACROSS];
    SDL_Rect patches[MAX_PATCHES];
    int patch_count;
} Painter;

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer);
void painter_begin(Painter *painter, int w, int h);
void painter_add(Painter *painter, DrawCommand command);

/* Shrinks a command's clip to all that it can touch. False if that is nothing. */
bool command_trim(DrawCommand *command);

/* Makes the next frame repaint everything. */
void painter_forget(Painter *painter);

/* Paints and shows the frame as it is. False if it is the same as the last. */
bool painter_present(Painter *painter);

/* The frame as a new surface, or NULL. */
SDL_Surface *painter_capture(Painter *painter);

#endif
