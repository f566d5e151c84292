#include "ui/gfx/raster/packed.h"

#include <string.h>

#include "ui/base/memory.h"
#include "ui/gfx/raster/pixels.h"

enum { RUN_BYTES = 1 + sizeof(Uint32), LONGEST_RUN = UINT8_MAX };

/* After the runs comes a Cover for each square block of pixels, row by row. */
enum { BLOCK = 16 };

static size_t blocks_in(int pixels)
{
    return (pixels + BLOCK - 1) / BLOCK;
}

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
        const Uint32 *row = pixel_at(surface, part.x, y);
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

static void write_blocks(Packed packed, int w)
{
    Uint8 *blocks = packed.runs + packed.bytes;
    int x = 0, y = 0;

    for (const Uint8 *run = packed.runs; run < blocks; run += RUN_BYTES) {
        Uint32 pixel;

        memcpy(&pixel, run + 1, sizeof pixel);

        Uint32 alpha = pixel >> 24;
        Cover cover = alpha == 0 ? COVER_CLEAR : alpha == 0xFF ? COVER_OPAQUE : COVER_MIXED;

        for (int block = x / BLOCK; block <= (x + run[0] - 1) / BLOCK; block++) {
            blocks[y / BLOCK * blocks_in(w) + block] |= cover;
        }
        x += run[0];
        if (x == w) {
            x = 0;
            y++;
        }
    }
}

Packed pack_pixels(const SDL_Surface *surface, SDL_Rect part)
{
    size_t bytes = write_runs(surface, part, NULL);

    if (bytes == 0) {
        return (Packed){0};
    }
    Packed packed = {allocate(bytes + blocks_in(part.w) * blocks_in(part.h)), bytes};

    write_runs(surface, part, packed.runs);
    write_blocks(packed, part.w);
    return packed;
}

Cover packed_cover(Packed packed, int w, SDL_Rect part)
{
    const Uint8 *blocks = packed.runs + packed.bytes;
    Cover cover = 0;

    for (int y = part.y / BLOCK; y <= (part.y + part.h - 1) / BLOCK && cover != COVER_MIXED; y++) {
        for (int x = part.x / BLOCK; x <= (part.x + part.w - 1) / BLOCK; x++) {
            cover |= blocks[y * blocks_in(w) + x];
        }
    }
    return cover;
}

SDL_Surface *unpack_pixels(Packed packed, int w, int h)
{
    SDL_Surface *surface = blank_surface(w, h);
    Uint32 *next = surface->pixels; /* rows of four-byte pixels have no padding */

    for (const Uint8 *run = packed.runs; run < packed.runs + packed.bytes; run += RUN_BYTES) {
        Uint32 pixel;
        memcpy(&pixel, run + 1, sizeof pixel);

        const Uint32 four[] = {pixel, pixel, pixel, pixel}, *end = next + run[0];

        for (; end - next >= (int)SDL_arraysize(four); next += SDL_arraysize(four)) {
            memcpy(next, four, sizeof four);
        }
        while (next < end) {
            *next++ = pixel;
        }
    }
    return surface;
}
