/* Each shape is four small corner sprites and some fills, so any size costs the same to make. */
#include "ui/gfx/shapes.h"

#include "engine/base/hash.h"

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

static const Sprite *corner_sprite(Canvas *canvas, Band band, bool right, bool bottom)
{
    uint64_t key =
        hash_number(hash_number(hash_text(HASH_START, "corner"), band.inner), band.outer);
    key = hash_number(key, band.fades << 2 | right << 1 | bottom);
    Sprite *sprite = sprites_find(&canvas->sprites, key);
    int side = band.outer;

    if (sprite) {
        return sprite;
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < side; y++) {
        Uint32 *row = (Uint32 *)((char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < side; x++) {
            float distance =
                hypotf(right ? x + 0.5F : side - x - 0.5F, bottom ? y + 0.5F : side - y - 0.5F);
            row[x] = (Uint32)(coverage(band, distance) * 255) << 24 | 0xFFFFFF;
        }
    }
    sprite = sprites_add(&canvas->sprites, key, key);
    sprites_fill(&canvas->sprites, sprite, image_from_surface(surface));
    return sprite;
}

static void draw_corners(Canvas *canvas, SDL_Rect r, Band band, Rgba colour)
{
    int side = band.outer;

    for (int corner = 0; side > 0 && corner < 4; corner++) {
        bool right = corner & 1, bottom = corner & 2;
        SDL_Rect to = {right ? r.x + r.w - side : r.x, bottom ? r.y + r.h - side : r.y, side, side};
        canvas_sprite(canvas, corner_sprite(canvas, band, right, bottom), to, colour, 0);
    }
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
    int corner = corner_of(canvas, r, radius);

    draw_corners(canvas, r, (Band){0, corner, false}, colour);
    draw_sides(canvas, r, corner, 0, corner, colour);
    canvas_fill_pixels(
        canvas, (SDL_Rect){r.x + corner, r.y + corner, r.w - 2 * corner, r.h - 2 * corner}, colour);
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
