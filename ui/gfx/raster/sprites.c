#include "ui/gfx/raster/sprites.h"

#include "ui/base/memory.h"

/* A sprite's waste is its pixels' bytes times the frames it has gone unused. A little is always
 * allowed, since the frames of a flip-book are soon wanted again. */
#define MOST_WASTE (UINT64_C(1) << 32)
#define LEAST_WASTE (UINT64_C(1) << 18)

enum { LARGE_BYTES = 1 << 21, DEAR_PACKED_BYTES = 1 << 19, DEAR_LIFETIMES = 16 };

/* What is found moves to the front, ahead of the many that are kept but not in use. */
Sprite *sprites_find(Sprites *sprites, uint64_t key)
{
    Sprite **bucket = &sprites->buckets[key % SPRITE_BUCKETS];

    for (Sprite **link = bucket; *link; link = &(*link)->next) {
        Sprite *sprite = *link;

        if (sprite->key == key) {
            *link = sprite->next;
            sprite->next = *bucket;
            *bucket = sprite;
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
        if (sprite->family == family && sprite->inked.w > 0 &&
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

static size_t pixel_bytes(const Sprite *sprite)
{
    return sprite_has_pixels(sprite) ? (size_t)sprite->inked.w * sprite->inked.h * BYTES_PER_PIXEL
                                     : 0;
}

static void give_pixels(Sprites *sprites, Sprite *sprite, SDL_Surface *surface)
{
    if (sprites->renderer && surface) {
        sprite->texture = SDL_CreateTextureFromSurface(sprites->renderer, surface);
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
        SDL_FreeSurface(surface);
    } else {
        sprite->surface = surface;
    }
    sprites->bytes += pixel_bytes(sprite);
    sprites->made_pixels |= sprite_has_pixels(sprite);
}

void sprites_fill(Sprites *sprites, Sprite *sprite, Image image)
{
    sprite->pending = false;
    sprite->w = image.w;
    sprite->h = image.h;
    sprite->inked = image.inked;
    sprite->opaque = image.opaque;
    sprite->packed = image.packed;
    sprites->packed_bytes += image.packed.bytes;
    give_pixels(sprites, sprite, image.surface);
}

static void drop_pixels(Sprites *sprites, Sprite *sprite)
{
    sprites->bytes -= pixel_bytes(sprite);
    if (sprite->texture) {
        SDL_DestroyTexture(sprite->texture);
    }
    SDL_FreeSurface(sprite->surface);
    sprite->texture = NULL;
    sprite->surface = NULL;
}

/* Frees the sprite that `link` points to, and closes the gap. */
static void drop(Sprites *sprites, Sprite **link)
{
    Sprite *sprite = *link;

    *link = sprite->next;
    drop_pixels(sprites, sprite);
    sprites->packed_bytes -= sprite->packed.bytes;
    free(sprite->packed.runs);
    free(sprite);
}

static uint64_t waste_of(const Sprite *sprite, uint32_t frame, uint32_t least_age)
{
    uint64_t age = frame - (sprite->packed.runs ? sprite->last_shown : sprite->last_used);

    return age >= least_age ? age * (sizeof *sprite + pixel_bytes(sprite)) : 0;
}

/* A pending sprite stays, or it would be ordered again and the rasteriser's queue could grow
 * without end. Returns the greatest waste that is left. */
static uint64_t drop_wasted_pixels(Sprites *sprites, uint64_t waste, uint32_t least_age)
{
    uint64_t greatest = 0;

    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            bool wasted = !sprite->pending && waste_of(sprite, sprites->frame, least_age) >= waste;
            if (wasted && !sprite->packed.runs) {
                drop(sprites, link);
                continue;
            }
            if (wasted) {
                drop_pixels(sprites, sprite);
            }
            greatest = SDL_max(greatest, waste_of(sprite, sprites->frame, least_age));
            link = &sprite->next;
        }
    }
    return greatest;
}

static void trim_pixels(Sprites *sprites, size_t room, uint32_t least_age)
{
    for (uint64_t waste = MOST_WASTE;
         waste >= LEAST_WASTE && sprites->bytes + room > sprites->budget;) {
        uint64_t greatest = drop_wasted_pixels(sprites, waste, least_age);

        do { /* each pass visits every sprite, so none is made in vain */
            waste /= 2;
        } while (waste > greatest);
    }
}

/* A large picture usually opens a new scene, so even the last frame's may go. */
void sprites_make_room(Sprites *sprites, int w, int h)
{
    size_t bytes = (size_t)w * h * BYTES_PER_PIXEL;

    if (bytes >= LARGE_BYTES) {
        trim_pixels(sprites, bytes, 1);
    }
}

void sprites_unpack(Sprites *sprites, Sprite *sprite)
{
    sprite->last_shown = sprites->frame;
    if (sprite->packed.runs && !sprite_has_pixels(sprite)) {
        sprites_make_room(sprites, sprite->inked.w, sprite->inked.h);
        give_pixels(sprites, sprite,
                    unpack_pixels(sprite->packed, sprite->inked.w, sprite->inked.h));
    }
}

/* The layers of the town age slowly. They take longest to make again, and unlike a backdrop they
 * have nothing to stand in for them. */
static uint32_t packed_age(const Sprite *sprite, uint32_t frame)
{
    bool dear = sprite->packed.bytes >= DEAR_PACKED_BYTES && !sprite->opaque;

    return sprite->packed.runs ? (frame - sprite->last_used) / (dear ? DEAR_LIFETIMES : 1) : 0;
}

/* Drops packed pictures of this age until they fit the budget, and returns the greatest age among
 * the rest. */
static uint32_t drop_old_pictures(Sprites *sprites, uint32_t age, size_t budget)
{
    uint32_t oldest = 0;

    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            uint32_t unused = packed_age(*link, sprites->frame);
            if (unused >= age && sprites->packed_bytes > budget) {
                drop(sprites, link);
            } else {
                oldest = SDL_max(oldest, unused);
                link = &(*link)->next;
            }
        }
    }
    return oldest;
}

/* A frame looks up thousands, each of which would otherwise wait for memory in its turn. */
static void fetch_ahead(const Sprites *sprites)
{
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        __builtin_prefetch(sprites->buckets[i] ? (const void *)sprites->buckets[i] : sprites);
    }
}

void sprites_next_frame(Sprites *sprites, size_t budget, size_t packed_budget)
{
    sprites->frame++;
    sprites->made_pixels = false;
    for (uint32_t age = UINT32_MAX; age > 1 && sprites->packed_bytes > packed_budget;) {
        age = drop_old_pictures(sprites, age, packed_budget);
    }
    sprites->budget = budget;
    trim_pixels(sprites, 0, 2); /* what the last frame showed, this one probably will */
    fetch_ahead(sprites);
}

void sprites_drop_pixels(Sprites *sprites)
{
    drop_wasted_pixels(sprites, 0, 0);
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
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        while (sprites->buckets[i]) {
            drop(sprites, &sprites->buckets[i]);
        }
    }
}
