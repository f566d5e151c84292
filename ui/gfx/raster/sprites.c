#include "ui/gfx/raster/sprites.h"

#include "ui/base/memory.h"

/* A sprite's waste is its bytes times the frames it has gone unused. A little is always allowed,
 * since the frames of a flip-book are soon wanted again. */
#define MOST_WASTE (UINT64_C(1) << 34)
#define LEAST_WASTE (UINT64_C(1) << 21)

Sprite *sprites_find(Sprites *sprites, uint64_t key)
{
    for (Sprite *sprite = sprites->buckets[key % SPRITE_BUCKETS]; sprite; sprite = sprite->next) {
        if (sprite->key == key) {
            sprite->last_used = sprites->frame;
            return sprite;
        }
    }
    return NULL;
}

float sprite_misfit(const Sprite *sprite, int w, int h)
{
    float fit = sprite_fit(sprite, w, h);

    return SDL_max(fit, 1 / fit);
}

Sprite *sprites_find_relative(Sprites *sprites, uint64_t family, int w, int h)
{
    Sprite *nearest = NULL;

    for (Sprite *sprite = sprites->buckets[family % SPRITE_BUCKETS]; sprite;
         sprite = sprite->next) {
        if (sprite->family == family && sprite_has_ink(sprite) &&
            (!nearest || sprite_misfit(sprite, w, h) < sprite_misfit(nearest, w, h))) {
            nearest = sprite;
        }
    }
    return nearest ? sprites_find(sprites, nearest->key) : NULL;
}

Sprite *sprites_add(Sprites *sprites, uint64_t key, uint64_t family)
{
    Sprite *sprite = allocate(sizeof *sprite);
    Sprite **bucket = &sprites->buckets[key % SPRITE_BUCKETS];

    *sprite = (Sprite){.key = key,
                       .family = family,
                       .pending = true,
                       .last_used = sprites->frame,
                       .next = *bucket};
    *bucket = sprite;
    return sprite;
}

static size_t sprite_bytes(const Sprite *sprite)
{
    return (size_t)sprite->inked.w * sprite->inked.h * BYTES_PER_PIXEL;
}

void sprites_fill(Sprites *sprites, Sprite *sprite, Image image)
{
    sprite->pending = false;
    sprite->w = image.w;
    sprite->h = image.h;
    sprite->inked = image.inked;
    sprite->opaque = image.opaque;
    sprites->bytes += sprite_bytes(sprite);
    if (sprites->renderer && image.surface) {
        sprite->texture = SDL_CreateTextureFromSurface(sprites->renderer, image.surface);
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
        SDL_FreeSurface(image.surface);
    } else {
        sprite->surface = image.surface;
    }
}

void sprites_keep(Sprites *sprites, Sprite *sprite)
{
    for (Sprite *other = sprites->buckets[sprite->key % SPRITE_BUCKETS]; other;
         other = other->next) {
        if (other->family == sprite->family) {
            other->kept = other == sprite;
        }
    }
}

/* Frees the sprite that `link` points to, and closes the gap. */
static void drop(Sprites *sprites, Sprite **link)
{
    Sprite *sprite = *link;

    *link = sprite->next;
    sprites->bytes -= sprite_bytes(sprite);
    if (sprite->texture) {
        SDL_DestroyTexture(sprite->texture);
    }
    SDL_FreeSurface(sprite->surface);
    free(sprite);
}

/* A pending sprite stays, or it would be ordered again and the rasteriser's queue could grow
 * without end. So does all that the last frame used. */
static uint64_t waste_of(const Sprite *sprite, uint32_t frame)
{
    uint64_t age = frame - sprite->last_used;
    bool stays = sprite->pending || sprite->kept || age <= 1;

    return stays ? 0 : age * (sizeof *sprite + sprite_bytes(sprite));
}

static void drop_wasteful(Sprites *sprites, uint64_t limit)
{
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            if (waste_of(*link, sprites->frame) >= limit) {
                drop(sprites, link);
            } else {
                link = &(*link)->next;
            }
        }
    }
}

void sprites_next_frame(Sprites *sprites, size_t budget)
{
    sprites->frame++;
    for (uint64_t limit = MOST_WASTE; limit >= LEAST_WASTE && sprites->bytes > budget; limit /= 2) {
        drop_wasteful(sprites, limit);
    }
}

void sprites_remove(Sprites *sprites, uint64_t key)
{
    Sprite **link = &sprites->buckets[key % SPRITE_BUCKETS];

    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    if (*link) {
        drop(sprites, link);
    }
}

void sprites_clear(Sprites *sprites)
{
    drop_wasteful(sprites, 0);
}
