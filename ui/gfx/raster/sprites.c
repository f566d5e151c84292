#include "ui/gfx/raster/sprites.h"

#include "ui/memory.h"

enum {
    BYTES_PER_PIXEL = 4,
    OLDEST_AGE = 4096,
    NEARLY_OPAQUE = 250,
    SHORTEST_BACKDROP = 400,
    GRACE_FRAMES = 60,
    SMALL_BYTES = 40000,
};

static const Uint32 *row_of(const SDL_Surface *surface, int y)
{
    return (const Uint32 *)((const char *)surface->pixels + (size_t)y * surface->pitch);
}

static SDL_Rect inked_part(const SDL_Surface *surface)
{
    int left = surface->w, right = 0, top = surface->h, bottom = 0;
    Uint32 alpha = surface->format->Amask;

    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = row_of(surface, y);
        int first = 0, end = surface->w;
        while (first < end && !(row[first] & alpha)) {
            first++;
        }
        while (first < end && !(row[end - 1] & alpha)) {
            end--;
        }
        if (first < end) {
            left = SDL_min(left, first);
            right = SDL_max(right, end);
            top = SDL_min(top, y);
            bottom = y + 1;
        }
    }
    return bottom ? (SDL_Rect){left, top, right - left, bottom - top} : (SDL_Rect){0};
}

/* Only a backdrop gains from skipping the blend, and only it can spare its soft edge. */
static bool is_backdrop(const SDL_Surface *surface)
{
    for (int y = 1; y < surface->h - 1; y++) {
        const Uint32 *row = row_of(surface, y);
        for (int x = 1; x < surface->w - 1; x++) {
            if (row[x] >> surface->format->Ashift < NEARLY_OPAQUE) {
                return false;
            }
        }
    }
    return surface->h >= SHORTEST_BACKDROP;
}

static SDL_Surface *cut_out(SDL_Surface *surface, SDL_Rect part)
{
    SDL_Surface *cut =
        SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_ARGB8888);

    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &part, cut, NULL);
    return cut;
}

Image image_from_surface(SDL_Surface *surface)
{
    if (!surface) {
        return (Image){0};
    }
    Image image = {NULL, surface->w, surface->h, surface->clip_rect, .opaque = true};

    if (surface->format->Amask && surface->format->BytesPerPixel == BYTES_PER_PIXEL) {
        image.inked = inked_part(surface);
        image.opaque = is_backdrop(surface);
    }
    image.surface = image.inked.w > 0 ? cut_out(surface, image.inked) : NULL;
    SDL_FreeSurface(surface);
    return image;
}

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

/* Small sprites get a moment's grace: the frames of a flip-book are soon wanted again. */
static bool is_spared(const Sprite *sprite, uint32_t age, uint32_t frames)
{
    return age < frames || (frames > 0 && age < GRACE_FRAMES && sprite_bytes(sprite) < SMALL_BYTES);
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
