#include "ui/gfx/raster/packed.h"

#include <string.h>

#include "ui/base/memory.h"

enum { RUN_BYTES = 1 + sizeof(Uint32), LONGEST_RUN = UINT8_MAX };

static Uint32 to_argb(Uint32 pixel, const SDL_PixelFormat *format)
{
    return (pixel >> format->Ashift & 0xFF) << 24 | (pixel >> format->Rshift & 0xFF) << 16 |
           (pixel >> format->Gshift & 0xFF) << 8 | (pixel >> format->Bshift & 0xFF);
}

/* Returns the runs' size. With `runs` NULL, it only measures. */
static size_t write_runs(const SDL_Surface *surface, SDL_Rect part, Uint8 *runs)
{
    size_t bytes = 0;

    for (int y = part.y; y < part.y + part.h; y++) {
        const Uint32 *row =
            (const Uint32 *)((const char *)surface->pixels + (size_t)y * surface->pitch) + part.x;
        for (int x = 0; x < part.w; bytes += RUN_BYTES) {
            int first = x, end = SDL_min(x + LONGEST_RUN, part.w);
            while (x < end && row[x] == row[first]) {
                x++;
            }
            if (runs) {
                Uint32 pixel = to_argb(row[first], surface->format);
                runs[bytes] = (Uint8)(x - first);
                memcpy(runs + bytes + 1, &pixel, sizeof pixel);
            }
        }
    }
    return bytes;
}

Packed pack_pixels(const SDL_Surface *surface, SDL_Rect part)
{
    size_t bytes = write_runs(surface, part, NULL);
    Uint8 *runs = bytes ? allocate(bytes) : NULL;

    return (Packed){runs, write_runs(surface, part, runs)};
}

SDL_Surface *unpack_pixels(Packed packed, int w, int h)
{
    SDL_Surface *surface =
        or_abort(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888));
    Uint32 *next = surface->pixels; /* rows of four-byte pixels have no padding */

    for (const Uint8 *run = packed.runs; run < packed.runs + packed.bytes; run += RUN_BYTES) {
        Uint32 pixel;
        memcpy(&pixel, run + 1, sizeof pixel);
        for (const Uint32 *end = next + run[0]; next < end; next++) {
            *next = pixel;
        }
    }
    return surface;
}
