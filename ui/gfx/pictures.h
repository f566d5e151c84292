/* Draws the SVG files in art/, named without their extension: "pieces/coin". A picture keeps its
 * proportions, centred in its box. Until its size is ready, another size stands in for it. */
#ifndef UI_GFX_PICTURES_H
#define UI_GFX_PICTURES_H

#include "ui/gfx/canvas.h"

void draw_picture(Canvas *canvas, const char *name, Rect box);
void draw_picture_tinted(Canvas *canvas, const char *name, Rect box, Rgba tint);
void draw_picture_turned(Canvas *canvas, const char *name, Rect box, Rgba tint, float degrees);

/* Covers the screen with one of the 16:9 scenes, cropping what does not fit. */
void draw_backdrop(Canvas *canvas, const char *name);

/* Has a picture made ahead of need. */
void prepare_picture(Canvas *canvas, const char *name, Rect box);
void prepare_backdrop(Canvas *canvas, const char *name);

bool picture_exists(Canvas *canvas, const char *name);

#endif
