#include "ui/gfx/raster/sprites.h"

#include "ui/base/memory.h"

enum { OLDEST_AGE = 4096, GRACE_FRAMES = 60, SMALL_BYTES = 40000 };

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

Sprite *sprites_find_relative(Sprites *sprites, uint64_t family)
{
    Sprite *largest = NULL;

    for (Sprite *sprite = sprites->buckets[family % SPRITE_BUCKETS]; sprite;
         sprite = sprite->next) {
        if (sprite->family == family && sprite_has_ink(sprite) &&
            (!largest || sprite->w > largest->w)) {
            largest = sprite;
        }
    }
    return largest ? sprites_find(sprites, largest->key) : NULL;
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

/* A pending sprite stays, or it would be ordered again and the rasteriser's queue could grow
 * without end. Small ones get a moment's grace: the frames of a flip-book are soon wanted again. */
static bool is_spared(const Sprite *sprite, uint32_t age, uint32_t frames)
{
    bool small_and_recent = age < GRACE_FRAMES && sprite_bytes(sprite) < SMALL_BYTES;

    return frames > 0 && (age < frames || sprite->pending || small_and_recent);
}

/* With 0 frames, it drops them all. */
static void drop_unused(Sprites *sprites, uint32_t frames)
{
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            if (is_spared(sprite, sprites->frame - sprite->last_used, frames)) {
                link = &sprite->next;
                continue;
            }
            *link = sprite->next;
            sprites->bytes -= sprite_bytes(sprite);
            if (sprite->texture) {
                SDL_DestroyTexture(sprite->texture);
            }
            SDL_FreeSurface(sprite->surface);
            free(sprite);
        }
    }
}

void sprites_next_frame(Sprites *sprites, size_t budget)
{
    sprites->frame++;
    for (uint32_t age = OLDEST_AGE; age >= 2 && sprites->bytes > budget; age /= 2) {
        drop_unused(sprites, age);
    }
}

void sprites_clear(Sprites *sprites)
{
    drop_unused(sprites, 0);
}
