/* The cache of everything rasterised: pictures, lines of text and shapes. Pictures are slow to
 * make, so each is also kept packed, long after its pixels have had to make room for others. */
#ifndef UI_GFX_RASTER_SPRITES_H
#define UI_GFX_RASTER_SPRITES_H

#include "ui/gfx/raster/image.h"

typedef struct Sprite {
    uint64_t key;
    struct Sprite *next;
    uint64_t family;      /* shared by one picture's sizes, which stand in for one another */
    SDL_Texture *texture; /* its pixels, for the renderer, */
    SDL_Surface *surface; /* or for the blitter; neither if it is pending, blank or only packed */
    Packed packed;
    int w, h;       /* the whole image */
    SDL_Rect inked; /* the part of it that is not transparent, which is all that is kept */
    bool opaque;
    bool pending;
    uint32_t last_used, last_shown; /* a picture that is only prepared needs no pixels */
} Sprite;

enum { SPRITE_BUCKETS = 4096 };

typedef struct {
    SDL_Renderer *renderer; /* NULL to keep surfaces for the blitter */
    Sprite *buckets[SPRITE_BUCKETS];
    size_t bytes, budget; /* of pixels */
    size_t packed_bytes;
    uint32_t frame;
    bool made_pixels; /* in this frame */
} Sprites;

/* The key of one size of a picture. Only its high bits differ, so a family shares a bucket. */
static inline uint64_t sprite_key_for_size(uint64_t family, int w, int h)
{
    return family ^ (uint64_t)w << 44 ^ (uint64_t)h << 24;
}

static inline bool sprite_has_pixels(const Sprite *sprite)
{
    return sprite && (sprite->texture || sprite->surface);
}

/* By how much a finished sprite must be scaled to fit w x h. */
static inline float sprite_fit(const Sprite *sprite, float w, float h)
{
    return SDL_min(w / sprite->w, h / sprite->h);
}

/* The same, as a factor of at least 1 whether it grows or shrinks. */
float sprite_misfit(const Sprite *sprite, int w, int h);

Sprite *sprites_find(Sprites *sprites, uint64_t key);

/* Of a picture's finished sizes, the one that needs least stretching to fit w x h; or NULL. */
Sprite *sprites_find_relative(Sprites *sprites, uint64_t family, int w, int h);

/* A new, pending sprite. */
Sprite *sprites_add(Sprites *sprites, uint64_t key, uint64_t family);
void sprites_fill(Sprites *sprites, Sprite *sprite, Image image);

/* Drops pixels that this frame has not used, until w x h more fit the budget. */
void sprites_make_room(Sprites *sprites, int w, int h);

/* Call before showing a picture: it may have no pixels. */
void sprites_unpack(Sprites *sprites, Sprite *sprite);

/* Starts a frame, and trims the pixels and the packed pictures each to their budget in bytes. */
void sprites_next_frame(Sprites *sprites, size_t budget, size_t packed_budget);

/* Drops all pixels, as when the graphics device is lost. Packed pictures stay. */
void sprites_drop_pixels(Sprites *sprites);
void sprites_remove(Sprites *sprites, uint64_t key);
void sprites_clear(Sprites *sprites);

#endif
