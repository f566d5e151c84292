/* The one thing that a frame is made of. */
#ifndef UI_GFX_RASTER_DRAW_COMMAND_H
#define UI_GFX_RASTER_DRAW_COMMAND_H

#include "ui/gfx/colour.h"
#include "ui/gfx/raster/sprites.h"

/* A sprite or a filled rectangle, in pixels. */
typedef struct {
    const Sprite *sprite; /* NULL for a fill */
    SDL_Rect to;
    SDL_Rect clip;
    Rgba colour; /* a sprite is multiplied by it */
    float degrees;
} DrawCommand;

static inline bool command_is_resampled(const DrawCommand *command)
{
    const Sprite *sprite = command->sprite;

    return sprite && (command->degrees != 0 || command->to.w != sprite->inked.w ||
                      command->to.h != sprite->inked.h);
}

/* Whether it hides all that lies under it. */
static inline bool command_is_solid(const DrawCommand *command)
{
    return colour_channel(command->colour, CHANNEL_ALPHA) == SDL_ALPHA_OPAQUE &&
           (!command->sprite || (command->sprite->opaque && command->degrees == 0));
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
