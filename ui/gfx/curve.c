/* The whole curve is one sprite, so it costs a frame no more than a picture does. */
#include "ui/gfx/curve.h"

#include "engine/base/hash.h"
#include "ui/gfx/raster/pixels.h"

/* The shading's opacity at the top of the plot, and at the bottom. */
#define SHADE_HIGH 0.55F
#define SHADE_LOW 0.12F

typedef struct {
    const float *heights;
    int count;
    int w, h;    /* of the plot, in pixels */
    float reach; /* half the line's width, which is also the margin round the plot */
} Curve;

/* Easing between the heights never overshoots them. */
static float curve_y(const Curve *curve, float x)
{
    float along = clamp(x / curve->w, 0, 1) * (curve->count - 1);
    int from = SDL_min((int)along, curve->count - 2);
    float height = lerp(curve->heights[from], curve->heights[from + 1], ease(along - from));

    return (1 - clamp(height, 0, 1)) * curve->h;
}

static void paint_column(const Curve *curve, SDL_Surface *surface, int column)
{
    int margin = (surface->h - curve->h) / 2;
    float x = column + 0.5F, middle = curve_y(curve, x);

    /* The line is every point within reach of it, so it is as thick on a slope as on the flat. */
    float top = middle, bottom = middle;

    for (int dx = -margin; dx <= margin; dx++) {
        float half = sqrtf(fmaxf(0, curve->reach * curve->reach - dx * dx));

        if (half > 0) {
            top = fminf(top, curve_y(curve, x + dx) - half);
            bottom = fmaxf(bottom, curve_y(curve, x + dx) + half);
        }
    }
    for (int row = 0; row < surface->h; row++) {
        float y = row - margin + 0.5F;
        float line = clamp(fminf(y - top, bottom - y) + 0.5F, 0, 1);
        float shade = y > middle && y < curve->h ? lerp(SHADE_HIGH, SHADE_LOW, y / curve->h) : 0;

        *pixel_at(surface, column, row) = (Uint32)(fmaxf(line, shade) * 255) << 24 | 0xFFFFFF;
    }
}

void draw_curve(Canvas *canvas, Rect plot, const float *heights, int count, float line_width,
                Rgba colour)
{
    SDL_Rect to = canvas_to_pixels(canvas, plot);
    Curve curve = {heights, count, to.w, to.h, line_width * canvas->place.scale_y / 2};
    int margin = (int)ceilf(curve.reach);
    uint64_t key = hash_text(HASH_START, "curve");

    if (SDL_RectEmpty(&to)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        key = hash_number(key, lroundf(heights[i] * UINT16_MAX));
    }
    key = hash_number(hash_number(hash_number(key, to.w), to.h), margin);
    to = (SDL_Rect){to.x, to.y - margin, to.w, to.h + 2 * margin};
    Sprite *sprite = sprites_find(&canvas->sprites, key);

    if (!sprite) {
        SDL_Surface *surface = blank_surface(to.w, to.h);

        for (int column = 0; column < to.w; column++) {
            paint_column(&curve, surface, column);
        }
        sprite = sprites_add(&canvas->sprites, key, key);
        sprites_fill(&canvas->sprites, sprite, image_from_surface(surface));
    }
    canvas_sprite(canvas, sprite, to, colour, 0);
}
