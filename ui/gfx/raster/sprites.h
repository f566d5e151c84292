/* The cache of everything rasterised: pictures, lines of text and shapes.
 * All of it can be made again, so a lost graphics device only empties the cache. */
#ifndef UI_GFX_RASTER_SPRITES_H
#define UI_GFX_RASTER_SPRITES_H

#include "ui/gfx/raster/image.h"

typedef struct Sprite {
    uint64_t key;
    uint64_t family;      /* shared by one picture's sizes, which stand in for one another */
    SDL_Texture *texture; /* for the renderer, */
    SDL_Surface
        *surface;   /* or for the blitter; neither while it is being made, or if it is blank */
    int w, h;       /* the whole image */
    SDL_Rect inked; /* the part of it that is not transparent, which is all that is kept */
    bool opaque;
    bool pending;
    bool kept; /* however long it goes unused */
    uint32_t last_used;
    struct Sprite *next;
} Sprite;

enum { SPRITE_BUCKETS = 4096 };

typedef struct {
    SDL_Renderer *renderer; /* NULL to keep surfaces for the blitter */
    Sprite *buckets[SPRITE_BUCKETS];
    size_t bytes;
    uint32_t frame;
} Sprites;

/* The key of one size of a picture. Only its high bits differ, so a family shares a bucket. */
static inline uint64_t sprite_key_for_size(uint64_t family, int w, int h)
{
    return family ^ (uint64_t)w << 44 ^ (uint64_t)h << 24;
}

static inline bool sprite_has_ink(const Sprite *sprite)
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

/* Keeps this size of a picture, in place of any other. */
void sprites_keep(Sprites *sprites, Sprite *sprite);

/* Starts a frame, and drops what is largest and longest unused until `budget` bytes remain. */
void sprites_next_frame(Sprites *sprites, size_t budget);
void sprites_remove(Sprites *sprites, uint64_t key);
void sprites_clear(Sprites *sprites);

#endif
