/* Each shape is the four quarters of one small disc and some fills, so any size costs the same to
 * make. */
#include "ui/gfx/shapes.h"

#include "engine/base/hash.h"
#include "ui/gfx/raster/pixels.h"

/* A cross-section of a shape's edge, in pixels from the centre of a corner's arc. */
typedef struct {
    int inner, outer;
    bool fades;
} Band;

static float coverage(Band band, float distance)
{
    float inside = band.inner > 0 ? clamp(distance - band.inner + 0.5F, 0, 1) : 1;

    if (band.fades) {
        float left = 1 - part_of(distance, band.inner, band.outer);
        return inside * left * left;
    }
    return inside * clamp(band.outer - distance + 0.5F, 0, 1);
}

static const Sprite *disc_sprite(Canvas *canvas, Band band)
{
    enum { DISC = 0xD15C };
    uint64_t key = hash_number(hash_number(HASH_START, DISC + band.fades),
                               (uint64_t)band.outer << 32 | (uint32_t)band.inner);
    Sprite *sprite = sprites_find(&canvas->sprites, key);
    int side = band.outer;

    if (sprite) {
        return sprite;
    }
    SDL_Surface *surface = blank_surface(2 * side, 2 * side);

    for (int y = 0; y < side; y++) {
        Uint32 *below = pixel_at(surface, side, side + y),
               *above = pixel_at(surface, side, side - y - 1);

        for (int x = 0; x < side; x++) {
            Uint32 alpha = (Uint32)(coverage(band, hypotf(x + 0.5F, y + 0.5F)) * 255);

            below[x] = below[-x - 1] = above[x] = above[-x - 1] = alpha << 24 | 0xFFFFFF;
        }
    }
    sprite = sprites_add(&canvas->sprites, key, key);
    sprites_fill(&canvas->sprites, sprite, image_from_surface(surface));
    return sprite;
}

static void draw_corners(Canvas *canvas, SDL_Rect r, Band band, Rgba colour)
{
    int side = band.outer;
    const Sprite *disc = side > 0 ? disc_sprite(canvas, band) : NULL;
    SDL_Rect clip = canvas->place.clip;

    for (int corner = 0; corner < 4; corner++) {
        int right = corner & 1, bottom = corner >> 1;
        SDL_Rect to = {r.x + right * (r.w - 2 * side), r.y + bottom * (r.h - 2 * side), 2 * side,
                       2 * side};
        SDL_Rect quarter = {to.x + right * side, to.y + bottom * side, side, side};

        if (overlap(quarter, clip, &canvas->place.clip)) {
            canvas_sprite(canvas, disc, to, colour, 0);
        }
    }
    canvas->place.clip = clip;
}

/* The four straight stretches between corners, `depth` pixels in from the edge. */
static void draw_sides(Canvas *canvas, SDL_Rect r, int corner, int depth, int width, Rgba colour)
{
    int across = r.w - 2 * corner, down = r.h - 2 * corner, far = depth + width;

    canvas_fill_pixels(canvas, (SDL_Rect){r.x + corner, r.y + depth, across, width}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x + corner, r.y + r.h - far, across, width}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x + depth, r.y + corner, width, down}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x + r.w - far, r.y + corner, width, down}, colour);
}

static int to_pixels(const Canvas *canvas, float units)
{
    return lroundf(units * canvas->place.scale_y);
}

static int corner_of(const Canvas *canvas, SDL_Rect r, float radius)
{
    return SDL_min(to_pixels(canvas, radius), SDL_min(r.w, r.h) / 2);
}

void draw_box(Canvas *canvas, Rect rect, float radius, Rgba colour)
{
    SDL_Rect r = canvas_to_pixels(canvas, rect);
    int corner = corner_of(canvas, r, radius), across = r.w - 2 * corner;

    draw_corners(canvas, r, (Band){0, corner, false}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x + corner, r.y, across, corner}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x, r.y + corner, r.w, r.h - 2 * corner}, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){r.x + corner, r.y + r.h - corner, across, corner},
                       colour);
}

void draw_ring(Canvas *canvas, Rect rect, float radius, float width, Rgba colour)
{
    SDL_Rect r = canvas_to_pixels(canvas, rect);
    int thickness = SDL_max(to_pixels(canvas, width), 1);
    int corner = corner_of(canvas, r, fmaxf(radius, width));

    draw_corners(canvas, r, (Band){corner - thickness, corner, false}, colour);
    draw_sides(canvas, r, corner, 0, thickness, colour);
}

void draw_plate(Canvas *canvas, Rect rect, float radius, Rgba colour)
{
    draw_box(canvas, rect, radius, INK);
    draw_box(canvas, rect_inset(rect, 2.5F, 2.5F), radius - 2, colour);
}

void draw_glow(Canvas *canvas, Rect rect, float radius, float reach, Rgba colour)
{
    SDL_Rect r = canvas_to_pixels(canvas, rect);
    int inner = corner_of(canvas, r, radius), spread = SDL_max(to_pixels(canvas, reach), 1);
    Band band = {inner, inner + spread, true};

    r = (SDL_Rect){r.x - spread, r.y - spread, r.w + 2 * spread, r.h + 2 * spread};
    draw_corners(canvas, r, band, colour);
    for (int depth = 0; depth < spread; depth++) {
        float strength = coverage(band, band.outer - depth - 0.5F);
        draw_sides(canvas, r, band.outer, depth, 1, colour_faded(colour, strength));
    }
}

void draw_gradient(Canvas *canvas, Rect rect, Rgba top, Rgba bottom)
{
    const float stripe = 4;

    for (int i = 0; i * stripe < rect.h; i++) {
        float y = i * stripe;
        canvas_fill(canvas, rect_in(rect, 0, y, rect.w, fminf(stripe, rect.h - y)),
                    colour_mix(top, bottom, y / rect.h));
    }
}
