/* Smooth-edged boxes, rings and glows. */
#ifndef UI_GFX_SHAPES_H
#define UI_GFX_SHAPES_H

#include "ui/gfx/canvas.h"

void draw_box(Canvas *canvas, Rect rect, float radius, Rgba colour);

/* The band of `width` just inside the edge of `rect`. */
void draw_ring(Canvas *canvas, Rect rect, float radius, float width, Rgba colour);

/* A box with an inked edge. */
void draw_plate(Canvas *canvas, Rect rect, float radius, Rgba colour);

/* A halo or a shadow that fades out over `reach` units outside `rect`. */
void draw_glow(Canvas *canvas, Rect rect, float radius, float reach, Rgba colour);

void draw_gradient(Canvas *canvas, Rect rect, Rgba top, Rgba bottom);

#endif
