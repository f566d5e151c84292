/* The one thing that a frame is made of. */
#ifndef UI_GFX_RASTER_STROKE_H
#define UI_GFX_RASTER_STROKE_H

#include "ui/gfx/colour.h"
#include "ui/gfx/raster/sprites.h"

/* A sprite or a filled rectangle, in pixels. */
typedef struct {
    const Sprite *sprite; /* NULL for a fill */
    SDL_Rect to;
    SDL_Rect clip;
    Rgba colour; /* a sprite is multiplied by it */
    float degrees;
} Stroke;

static inline bool stroke_is_resampled(const Stroke *stroke)
{
    const Sprite *sprite = stroke->sprite;

    return sprite && (stroke->degrees != 0 || stroke->to.w != sprite->inked.w ||
                      stroke->to.h != sprite->inked.h);
}

/* Whether it hides all that lies under it. */
static inline bool stroke_is_solid(const Stroke *stroke)
{
    return colour_channel(stroke->colour, CHANNEL_ALPHA) == SDL_ALPHA_OPAQUE &&
           (!stroke->sprite || (stroke->sprite->opaque && stroke->degrees == 0));
}

/* The part of `a` that lies in `b`; false if none does. SDL's own costs a call into the library,
 * and this runs tens of thousands of times a frame. */
static inline bool overlap(SDL_Rect a, SDL_Rect b, SDL_Rect *shared)
{
    int left = SDL_max(a.x, b.x), top = SDL_max(a.y, b.y);

    *shared = (SDL_Rect){left, top, SDL_min(a.x + a.w, b.x + b.w) - left,
                         SDL_min(a.y + a.h, b.y + b.h) - top};
    return shared->w > 0 && shared->h > 0;
}

#endif
