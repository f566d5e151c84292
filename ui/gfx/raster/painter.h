/* Puts a frame's list of commands on the screen. It compares the list with the last frame's, tile
 * by tile, so a still frame costs nothing and a machine with no GPU repaints only what moved. */
#ifndef UI_GFX_RASTER_PAINTER_H
#define UI_GFX_RASTER_PAINTER_H

#include "ui/gfx/raster/draw_command.h"
#include "ui/gfx/raster/workmate.h"

enum {
    MAX_COMMANDS = 8192,
    TILES_ACROSS = 60,
    TILES_DOWN = 34,
};

/* The tiles that a command touches, from the first to the last each way. */
typedef struct {
    Uint8 left, right, top, bottom;
} TileRange;

/* What a command leaves on the tiles. */
typedef struct {
    uint64_t hash;
    TileRange range;
} Footprint;

typedef struct {
    SDL_Window *window; /* NULL if frames are only captured */
    SDL_Renderer *renderer;
    bool keeps_pixels;  /* the blitter paints over the last frame, and the renderer is not used */
    Workmate *workmate; /* for the blitter, if there is a window */
    int w, h;
    DrawCommand commands[MAX_COMMANDS];
    Footprint footprints[MAX_COMMANDS]; /* once the frame is being presented */
    int command_count;
    int gaps;              /* places in this frame whose pictures are not made yet */
    bool overflowed;       /* this frame had more commands than fit */
    int incomplete_frames; /* those ever shown with either fault, which should be none */
    uint64_t tiles[TILES_DOWN][TILES_ACROSS]; /* a hash of the commands that touch each */
    uint64_t looks[TILES_DOWN][TILES_ACROSS]; /* and of those that show in it, for the blitter */
} Painter;

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer);
void painter_close(Painter *painter);
void painter_begin(Painter *painter, int w, int h);

/* All that a rectangle can touch once it is turned about its centre. */
SDL_Rect turned_reach(SDL_Rect r, float degrees);

/* Shrinks a command's clip to all that it can touch. False if that is nothing. */
static inline bool command_trim(DrawCommand *command)
{
    SDL_Rect reach =
        command->degrees != 0 ? turned_reach(command->to, command->degrees) : command->to;

    return colour_channel(command->colour, CHANNEL_ALPHA) && command->to.w > 0 &&
           command->to.h > 0 && overlap(reach, command->clip, &command->clip);
}

/* Inline, since a frame has thousands, and passing one costs more than the rest of this. */
static inline void painter_add(Painter *painter, DrawCommand command)
{
    if (!command_trim(&command)) {
        return;
    }
    if (painter->command_count < MAX_COMMANDS) {
        painter->commands[painter->command_count++] = command;
    } else {
        painter->overflowed = true;
    }
}

/* Makes the next frame repaint everything. */
void painter_forget(Painter *painter);

/* Paints and shows the frame as it is. False if it is the same as the last. */
bool painter_present(Painter *painter);

/* The frame as a new surface, or NULL. */
SDL_Surface *painter_capture(Painter *painter);

#endif
