/* What every screen draws on. The canvas is at least 1920 x 1080 units, and grows in width or
 * height to the window's shape. Everything is rasterised for the real pixels, so it stays sharp. */
#ifndef UI_GFX_CANVAS_H
#define UI_GFX_CANVAS_H

#include "ui/gfx/geometry.h"
#include "ui/gfx/raster/painter.h"
#include "ui/gfx/raster/rasteriser.h"

enum { CANVAS_MIN_W = 1920, CANVAS_MIN_H = 1080 };

/* From units to pixels. */
typedef struct {
    float x, y, scale_x, scale_y;
    float detail; /* pixels a unit at which things are rasterised */
    float opacity;
    SDL_Rect clip;
    bool in_motion; /* stretched or fading, and so not meant to be read yet */
    bool rehearsing;
} Placement;

/* How often frames were held back for their pictures, and for how long. */
typedef struct {
    int frames;
    double longest_ms;
    Uint64 since; /* by the performance counter; 0 unless a frame is being held now */
} Waits;

typedef struct {
    Assets *assets;
    Painter painter;
    Sprites sprites;
    Rasteriser *rasteriser;
    bool synchronous; /* makes each picture as it is drawn, so that nothing ever stands in */
    Waits waits;
    Rect screen;
    float pixels_per_unit;
    Placement place; /* save it before a canvas_zoom and the like, and put it back after */
} Canvas;

/* `window` may be NULL, for a renderer that draws into a surface. */
Canvas *canvas_open(Assets *assets, SDL_Window *window, SDL_Renderer *renderer);
void canvas_close(Canvas *canvas);

/* Starts a frame, leaving `margin` (a share of each side) clear for a television's overscan. */
void canvas_begin(Canvas *canvas, float margin);

/* If the frame just drawn lacks pictures, waits for them and returns true: draw it again. */
bool canvas_await_pictures(Canvas *canvas);

/* Shows the frame. False if it is the same as the last, or lacks a picture and so is not shown. */
bool canvas_present(Canvas *canvas);

/* For when the graphics device has been reset. */
void canvas_forget(Canvas *canvas);

/* The canvas point under a point of the window, which on a high-DPI screen is not in pixels. */
Point canvas_from_window(const Canvas *canvas, int x, int y);
SDL_Rect canvas_to_window(const Canvas *canvas, Rect rect);
SDL_Rect canvas_to_pixels(const Canvas *canvas, Rect rect);

/* Each of these changes how later drawing is placed, and returns the placement to go back to. */

/* Makes (0, 0, w, h) fill `to`, rasterising for that size. For things at rest. */
Placement canvas_zoom(Canvas *canvas, Rect to, float w, float h);
/* Makes `from` appear at `to` by stretching. For things on the move. */
Placement canvas_stretch(Canvas *canvas, Rect from, Rect to);
Placement canvas_fade(Canvas *canvas, float opacity);
Placement canvas_clip(Canvas *canvas, Rect rect);
/* Shows nothing. A frame that has made no other pixels makes those of one picture or line, so that
 * something large, rehearsed for a few frames, then costs little to show. */
Placement canvas_rehearse(Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect rect, Rgba colour);
void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Rgba colour);

/* Draws a sprite's whole image over `pixels`. */
void canvas_sprite(Canvas *canvas, const Sprite *sprite, SDL_Rect pixels, Rgba tint, float degrees);

#endif
