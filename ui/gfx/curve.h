/* A smooth line through evenly spaced heights, shaded underneath. */
#ifndef UI_GFX_CURVE_H
#define UI_GFX_CURVE_H

#include "ui/gfx/canvas.h"

/* Heights go from 0, at the bottom of `plot`, to 1. There must be two or more. */
void draw_curve(Canvas *canvas, Rect plot, const float *heights, int count, float line_width,
                Rgba colour);

#endif
