/* Draws the SVG files in art/, named without their extension: "pieces/coin". A picture keeps its
 * proportions, centred in its box. Until its size is ready, a near size stands in for it. If there
 * is none, the frame has a gap, and the canvas holds it back. */
#ifndef UI_GFX_PICTURES_H
#define UI_GFX_PICTURES_H

#include "ui/gfx/canvas.h"

void draw_picture(Canvas *canvas, const char *name, Rect box);
void draw_picture_tinted(Canvas *canvas, const char *name, Rect box, Rgba tint);
void draw_picture_turned(Canvas *canvas, const char *name, Rect box, Rgba tint, float degrees);

/* Covers the screen with one of the 16:9 scenes, cropping what does not fit. */
void draw_backdrop(Canvas *canvas, const char *name);

/* Has a picture made ahead of need, so that no frame waits for it. Calling it in every frame also
 * keeps the picture in the cache. */
void prepare_picture(Canvas *canvas, const char *name, Rect box);
void prepare_backdrop(Canvas *canvas, const char *name);

bool picture_exists(Canvas *canvas, const char *name);

#endif
