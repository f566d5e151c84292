#include "ui/gfx/raster/blit.h"

#include <string.h>

#include "ui/gfx/geometry.h"
#include "ui/gfx/raster/pixels.h"

/* The compiler turns these into SSE2, NEON or plain integer code. Four ARGB pixels are worked on
 * as two sets of Lanes, red with blue and alpha with green, each channel with room to multiply. */
typedef Uint32 Quad __attribute__((vector_size(16)));
typedef Uint16 Lanes __attribute__((vector_size(16)));
typedef Uint64 Halves __attribute__((vector_size(16)));

enum { QUAD = 4, STRETCH = 2 * QUAD, SPAN = 256, FRACTION_BITS = 16 };
enum { CACHE_LINE_PIXELS = 16, ROWS_AHEAD = 3 };

#define ALPHA 0xFF000000U

typedef struct {
    Lanes red_blue, alpha_green;
} Channels;

static inline Channels split(Quad pixels)
{
    return (Channels){(Lanes)pixels & 0xFF, (Lanes)pixels >> 8};
}

static inline Quad join(Channels channels)
{
    return (Quad)(channels.red_blue | channels.alpha_green << 8);
}

/* Gives both lanes of each pixel its number. */
static inline Lanes spread(Quad numbers)
{
    return (Lanes)(numbers | numbers << 16);
}

/* From 0-255 to 0-256, so that a shift can do the dividing. */
static inline Lanes as_weight(Lanes bytes)
{
    return bytes + (bytes >> 7);
}

static inline Channels mix(Channels from, Channels to, Lanes weight)
{
    Lanes rest = 256 - weight;

    return (Channels){(from.red_blue * rest + to.red_blue * weight + 128) >> 8,
                      (from.alpha_green * rest + to.alpha_green * weight + 128) >> 8};
}

static inline bool is_clear(Quad pixels)
{
    Halves alphas = (Halves)(pixels & ALPHA);

    return (alphas[0] | alphas[1]) == 0;
}

static inline Quad load(const Uint32 *pixels)
{
    Quad quad;

    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void store(Uint32 *pixels, Quad quad)
{
    memcpy(pixels, &quad, sizeof quad);
}

static inline Quad tinted(Quad pixels, Channels tint)
{
    Channels paint = split(pixels);

    return join(
        (Channels){paint.red_blue * tint.red_blue >> 8, paint.alpha_green * tint.alpha_green >> 8});
}

static inline Quad blended(Quad under, Quad over)
{
    return join(mix(split(under), split(over), as_weight(spread(over >> 24)))) | ALPHA;
}

static bool changes_nothing(Channels tint)
{
    return (tint.red_blue[0] & tint.red_blue[1] & tint.alpha_green[0] & tint.alpha_green[1]) == 256;
}

/* The alpha bits that any of a stretch's pixels has, and those that all have. */
typedef struct {
    Uint32 any, all;
} Alphas;

/* Testing a vector costs more than reading its pixels again as plain numbers. */
static inline Alphas alphas_of(const Uint32 *stretch)
{
    Uint64 any = 0, all = ~any;

#pragma GCC unroll 4
    for (int i = 0; i < STRETCH; i += 2) {
        Uint64 pair;

        memcpy(&pair, stretch + i, sizeof pair);
        any |= pair;
        all &= pair;
    }
    return (Alphas){(any | any >> 32) & ALPHA, all & all >> 32 & ALPHA};
}

/* The few pixels from `from` on. The last quad may reach back over some that are done. */
static void blend_rest(Uint32 *under, const Uint32 *over, int from, int count, Channels tint,
                       Uint32 solid)
{
    for (; from < count && count >= QUAD; from += QUAD) {
        int at = SDL_min(from, count - QUAD);
        Quad undone = (Quad)((Quad){0, 1, 2, 3} >= (Uint32)(from - at));

        store(under + at,
              blended(load(under + at), tinted(load(over + at) | solid, tint) & undone));
    }
    for (; from < count; from++) {
        under[from] = blended((Quad){under[from]}, tinted((Quad){over[from] | solid}, tint))[0];
    }
}

/* `solid` is ALPHA to take every pixel as opaque, or else 0. */
static void blend_span(Uint32 *under, const Uint32 *over, int count, Channels tint, Uint32 solid)
{
    int whole = count - count % STRETCH;
    bool plain = changes_nothing(tint), fades = tint.alpha_green[1] != 256;

    for (int i = 0; i < whole; i += STRETCH) {
        Alphas alphas = alphas_of(over + i);

        if (!(alphas.any | solid)) {
            continue;
        }
        Quad left = load(over + i) | solid, right = load(over + i + QUAD) | solid;

        if (!plain) {
            left = tinted(left, tint);
            right = tinted(right, tint);
        }
        if (fades || (alphas.all | solid) != ALPHA) {
            left = blended(load(under + i), left);
            right = blended(load(under + i + QUAD), right);
        }
        store(under + i, left);
        store(under + i + QUAD, right);
    }
    blend_rest(under, over, whole, count, tint, solid);
}

/* A walk across an image, in fixed point. */
typedef struct {
    const SDL_Surface *image;
    int x, y, step_x, step_y;
    Uint32 beyond; /* masks the edge pixels that stand in for those outside the image */
} Walk;

static Uint32 edge_pixel(const Walk *walk, int x, int y)
{
    int near_x = SDL_clamp(x, 0, walk->image->w - 1), near_y = SDL_clamp(y, 0, walk->image->h - 1);
    Uint32 pixel = *pixel_at(walk->image, near_x, near_y);

    return near_x == x && near_y == y ? pixel : pixel & walk->beyond;
}

/* The four pixels round a point: top left, top right, bottom left, bottom right. */
static inline Quad neighbours(const Walk *walk, int x, int y)
{
    const SDL_Surface *image = walk->image;

    if (x >= 0 && y >= 0 && x < image->w - 1 && y < image->h - 1) {
        Uint64 top, bottom;
        memcpy(&top, pixel_at(image, x, y), sizeof top);
        memcpy(&bottom, pixel_at(image, x, y + 1), sizeof bottom);
        return (Quad)(Halves){top, bottom};
    }
    if (!(walk->beyond & ALPHA) && (x < -1 || y < -1 || x >= image->w || y >= image->h)) {
        return (Quad){0};
    }
    return (Quad){edge_pixel(walk, x, y), edge_pixel(walk, x + 1, y), edge_pixel(walk, x, y + 1),
                  edge_pixel(walk, x + 1, y + 1)};
}

static inline Channels corner(const Quad around[QUAD], int which)
{
    return split((Quad){around[0][which], around[1][which], around[2][which], around[3][which]});
}

/* Bilinear samples. It rounds `count` up to whole quads. */
static void sample_span(Walk walk, Uint32 *samples, int count)
{
    const Quad steps = {0, 1, 2, 3};

    for (int i = 0; i < count; i += QUAD) {
        Lanes across = spread((walk.x + steps * walk.step_x) >> (FRACTION_BITS - 8) & 0xFF);
        Lanes down = spread((walk.y + steps * walk.step_y) >> (FRACTION_BITS - 8) & 0xFF);
        Quad around[QUAD], quad = {0};
#pragma GCC unroll 4
        for (int k = 0; k < QUAD; k++, walk.x += walk.step_x, walk.y += walk.step_y) {
            around[k] = neighbours(&walk, walk.x >> FRACTION_BITS, walk.y >> FRACTION_BITS);
        }
        if (!is_clear(around[0] | around[1] | around[2] | around[3])) {
            quad = join(mix(mix(corner(around, 0), corner(around, 1), across),
                            mix(corner(around, 2), corner(around, 3), across), down));
        }
        store(samples + i, quad);
    }
}

static int to_fixed(double value)
{
    return (int)lround(value * (1 << FRACTION_BITS));
}

/* Starts from the command's own left edge, not the patch's, so that rounding is always the same. */
static Walk walk_from(const DrawCommand *command, int x, int y, float cosine, float sine)
{
    const SDL_Surface *image = command->sprite->surface;
    const SDL_Rect *to = &command->to;
    double by_x = (double)image->w / to->w, by_y = (double)image->h / to->h;
    double right = 0.5 - to->w / 2.0, down = y + 0.5 - to->y - to->h / 2.0;
    Walk walk = {.image = image,
                 .x = to_fixed((right * cosine + down * sine) * by_x + image->w / 2.0 - 0.5),
                 .y = to_fixed((down * cosine - right * sine) * by_y + image->h / 2.0 - 0.5),
                 .step_x = to_fixed(cosine * by_x),
                 .step_y = to_fixed(-sine * by_y),
                 .beyond = command->degrees != 0 ? ~ALPHA : ~0U};

    walk.x += (x - to->x) * walk.step_x;
    walk.y += (x - to->x) * walk.step_y;
    return walk;
}

static void paint_resampled(SDL_Surface *surface, const DrawCommand *command, SDL_Rect r,
                            Channels tint)
{
    float cosine = cosf(command->degrees * PI / 180), sine = sinf(command->degrees * PI / 180);
    Uint32 samples[SPAN];

    for (int y = r.y; y < r.y + r.h; y++) {
        for (int x = r.x; x < r.x + r.w; x += SPAN) {
            int count = SDL_min(SPAN, r.x + r.w - x);
            sample_span(walk_from(command, x, y, cosine, sine), samples, count);
            blend_span(pixel_at(surface, x, y), samples, count, tint,
                       command_is_solid(command) ? ALPHA : 0);
        }
    }
}

/* Rows are too short, and too far apart, for the processor to see the next ones coming. Unless
 * this is inlined first, GCC takes it to do nothing and drops it. */
__attribute__((always_inline)) static inline void fetch_ahead(const SDL_Surface *surface,
                                                              SDL_Rect part, int row)
{
    for (int x = 0; row + ROWS_AHEAD < part.h && x < part.w; x += CACHE_LINE_PIXELS) {
        __builtin_prefetch(pixel_at(surface, part.x + x, part.y + row + ROWS_AHEAD));
    }
}

static void paint_sprite(SDL_Surface *surface, const DrawCommand *command, SDL_Rect r,
                         Channels tint)
{
    const SDL_Surface *image = command->sprite->surface;
    SDL_Rect part = {r.x - command->to.x, r.y - command->to.y, r.w, r.h};
    bool solid = command_is_solid(command);

    for (int row = 0; row < r.h; row++) {
        const Uint32 *over = pixel_at(image, part.x, part.y + row);
        Uint32 *under = pixel_at(surface, r.x, r.y + row);

        fetch_ahead(image, part, row);
        if (solid && command->colour == UNTINTED) {
            memcpy(under, over, r.w * sizeof *over);
        } else {
            blend_span(under, over, r.w, tint, solid ? ALPHA : 0);
        }
    }
}

static void paint_fill(SDL_Surface *surface, SDL_Rect r, Uint32 argb)
{
    Quad colour = (Quad){0} + argb;
    Channels paint = split(colour);
    Lanes opacity = as_weight(spread(colour >> 24));

    for (int row = 0; row < r.h; row++) {
        Uint32 *pixel = pixel_at(surface, r.x, r.y + row), *end = pixel + r.w;

        fetch_ahead(surface, r, row);
        for (; argb >= ALPHA && end - pixel >= QUAD; pixel += QUAD) {
            store(pixel, colour);
        }
        for (; end - pixel >= QUAD; pixel += QUAD) {
            store(pixel, join(mix(split(load(pixel)), paint, opacity)) | ALPHA);
        }
        for (; pixel < end; pixel++) {
            *pixel = join(mix(split((Quad){*pixel}), paint, opacity))[0] | ALPHA;
        }
    }
}

bool blit_supports(const SDL_Surface *surface)
{
    return surface && !SDL_MUSTLOCK(surface) &&
           (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
            surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

void blit(SDL_Surface *surface, const DrawCommand *command, SDL_Rect within)
{
    Uint32 argb = command->colour >> 8 | command->colour << 24;
    Channels tint = split((Quad){0} + argb);

    tint = (Channels){tint.red_blue + 1, tint.alpha_green + 1};
    if (!command->sprite) {
        paint_fill(surface, within, argb);
    } else if (command_is_resampled(command)) {
        paint_resampled(surface, command, within, tint);
    } else {
        paint_sprite(surface, command, within, tint);
    }
}
