#include "ui/gfx/raster/image.h"

#include "ui/gfx/raster/pixels.h"

enum { NEARLY_OPAQUE = 250, SHORTEST_BACKDROP = 400 };

static SDL_Rect inked_part(const SDL_Surface *surface)
{
    int left = surface->w, right = 0, top = surface->h, bottom = 0;
    Uint32 alpha = surface->format->Amask;

    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = pixel_at(surface, 0, y);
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
        const Uint32 *row = pixel_at(surface, 0, y);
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
    SDL_Surface *cut = blank_surface(part.w, part.h);

    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &part, cut, NULL);
    return cut;
}

static Image measure(const SDL_Surface *surface)
{
    Image image = {NULL, surface->w, surface->h, surface->clip_rect, .opaque = true};

    if (surface->format->Amask && surface->format->BytesPerPixel == BYTES_PER_PIXEL) {
        image.inked = inked_part(surface);
        image.opaque = is_backdrop(surface);
    }
    return image;
}

Image image_from_surface(SDL_Surface *surface)
{
    Image image = surface ? measure(surface) : (Image){0};

    if (image.inked.w > 0) {
        image.surface = cut_out(surface, image.inked);
    }
    SDL_FreeSurface(surface);
    return image;
}

Image image_packed(SDL_Surface *surface)
{
    Image image = surface ? measure(surface) : (Image){0};

    if (image.inked.w > 0) {
        image.packed = pack_pixels(surface, image.inked);
    }
    SDL_FreeSurface(surface);
    return image;
}

void image_free(Image image)
{
    SDL_FreeSurface(image.surface);
    free(image.packed.runs);
}
