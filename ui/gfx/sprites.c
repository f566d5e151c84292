#include "ui/gfx/sprites.h"

#include "ui/memory.h"

enum { BYTES_PER_PIXEL = 4, OLDEST_AGE = 4096 };

static SDL_Rect inked_part(const SDL_Surface *surface, bool *opaque)
{
    int left = surface->w, right = 0, top = surface->h, bottom = 0;
    long see_through = 0;

    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            Uint32 alpha = row[x] >> 24;
            bool on_edge = x == 0 || y == 0 || x == surface->w - 1 || y == surface->h - 1;
            see_through += alpha < 250 && !on_edge;
            if (alpha) {
                left = SDL_min(left, x);
                right = SDL_max(right, x + 1);
                top = SDL_min(top, y);
                bottom = y + 1;
            }
        }
    }
    /* Only a backdrop gains from skipping the blend, and only it can spare its soft edge. */
    *opaque = see_through == 0 && surface->h >= 400;
    return (SDL_Rect){left, top, right - left, bottom - top};
}

Image image_from_surface(SDL_Surface *surface)
{
    Image image = {0};

    if (surface && surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    if (surface) {
        image = (Image){.surface = surface, .w = surface->w, .h = surface->h};
        image.inked = inked_part(surface, &image.opaque);
    }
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

    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite *sprite = sprites->buckets[i]; sprite; sprite = sprite->next) {
            if (sprite->family == family && sprite->texture &&
                (!largest || sprite->w > largest->w)) {
                largest = sprite;
            }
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
    return sprite->texture ? (size_t)sprite->inked.w * sprite->inked.h * BYTES_PER_PIXEL : 0;
}

static SDL_Texture *upload(SDL_Renderer *renderer, const Image *image)
{
    const SDL_Rect *part = &image->inked;
    Uint32 format = image->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    /* Streaming, because the software renderer would run-length encode a static texture anew
     * whenever its tint changed. */
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, part->w, part->h);
    const char *pixels = image->surface->pixels;
    int pitch = image->surface->pitch;

    if (texture) {
        SDL_UpdateTexture(texture, NULL, pixels + part->y * pitch + part->x * BYTES_PER_PIXEL,
                          pitch);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    }
    return texture;
}

void sprites_fill(Sprites *sprites, Sprite *sprite, Image image)
{
    sprite->pending = false;
    sprite->w = image.w;
    sprite->h = image.h;
    sprite->inked = image.inked;
    sprite->opaque = image.opaque;
    if (image.surface && image.inked.w > 0) {
        sprite->texture = upload(sprites->renderer, &image);
    }
    sprites->bytes += sprite_bytes(sprite);
    SDL_FreeSurface(image.surface);
}

static void drop_unused(Sprites *sprites, uint32_t frames)
{
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            if (sprites->frame - sprite->last_used < frames) {
                link = &sprite->next;
                continue;
            }
            *link = sprite->next;
            sprites->bytes -= sprite_bytes(sprite);
            if (sprite->texture) {
                SDL_DestroyTexture(sprite->texture);
            }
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
