/* The blitter, held to plain arithmetic and to the renderer that a GPU would use. */
#include "tests/support/driver.h"
#include "ui/gfx/raster/blit.h"

enum { SIDE = 67, TRIALS = 100 };

static const SDL_Rect WHOLE = {0, 0, SIDE, SIDE};

static Uint32 *pixels_of(const SDL_Surface *surface)
{
    return surface->pixels;
}

/* A third clear, a third opaque, and a third between. */
static SDL_Surface *noise(int w, int h, Rng *rng)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);

    for (int i = 0; i < w * h; i++) {
        Uint32 pixel = (Uint32)rng_next(rng), kind = i / 9 % 3;
        pixels_of(surface)[i] = kind == 0 ? pixel & 0xFFFFFF : pixel | (kind - 1) * 0xFF000000;
    }
    return surface;
}

static Sprite sprite_of(SDL_Surface *surface)
{
    return (Sprite){.surface = surface, .inked = surface->clip_rect};
}

static double channel(Uint32 pixel, int shift)
{
    return (pixel >> shift & 0xFF) / 255.0;
}

START_TEST(tinting_and_blending_are_within_three_levels_of_exact)
{
    Rng rng = {1};
    double worst = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
        SDL_Surface *before = noise(SIDE, SIDE, &rng), *after = SDL_DuplicateSurface(before);
        Sprite sprite = sprite_of(noise(SIDE, SIDE, &rng));
        Rgba tint = (Rgba)rng_next(&rng) | (trial % 3 ? 0 : 0xFF);
        DrawCommand command = {trial % 2 ? &sprite : NULL, WHOLE, WHOLE, tint};
        blit(after, &command, WHOLE);
        for (int i = 0; i < SIDE * SIDE * 3; i++) {
            int at = i / 3, shift = i % 3 * 8;
            Uint32 over = command.sprite ? pixels_of(sprite.surface)[at] : 0xFFFFFFFF;
            double alpha = channel(over, 24) * channel(tint, CHANNEL_ALPHA);
            double exact = channel(over, shift) * channel(tint, shift + 8) * alpha +
                           channel(pixels_of(before)[at], shift) * (1 - alpha);
            worst = fmax(worst, 255 * fabs(channel(pixels_of(after)[at], shift) - exact));
        }
        SDL_FreeSurface(sprite.surface);
        SDL_FreeSurface(after);
        SDL_FreeSurface(before);
    }
    ck_assert_double_le(worst, 3);
}
END_TEST

START_TEST(a_stretched_and_turned_command_can_be_cut_anywhere_without_a_seam)
{
    Rng rng = {2};

    for (int trial = 0; trial < TRIALS; trial++) {
        SDL_Surface *whole = noise(SIDE, SIDE, &rng);
        SDL_FillRect(whole, NULL, 0xFF336699);
        SDL_Surface *cut = SDL_DuplicateSurface(whole);
        Sprite sprite = sprite_of(noise(1 + rng_below(&rng, 90), 1 + rng_below(&rng, 90), &rng));
        SDL_Rect to = {-rng_below(&rng, 20), -rng_below(&rng, 20), 90, 100};
        DrawCommand command = {&sprite, to, WHOLE, 0xFFEEDDCC, trial % 2 * rng_below(&rng, 360)};
        int x = 1 + rng_below(&rng, SIDE - 1), y = 1 + rng_below(&rng, SIDE - 1);
        blit(whole, &command, WHOLE);
        blit(cut, &command, (SDL_Rect){0, 0, x, SIDE});
        blit(cut, &command, (SDL_Rect){x, 0, SIDE - x, y});
        blit(cut, &command, (SDL_Rect){x, y, SIDE - x, SIDE - y});
        ck_assert(memcmp(whole->pixels, cut->pixels, sizeof(Uint32) * SIDE * SIDE) == 0);
        SDL_FreeSurface(sprite.surface);
        SDL_FreeSurface(cut);
        SDL_FreeSurface(whole);
    }
}
END_TEST

static SDL_Surface *photograph_pictures(bool by_blit)
{
    App *app = driver_launch((AppConfig){640, 360, .offscreen = true, .no_storage = true});
    Canvas *canvas = app->shell->ui->canvas;
    Rect box = {1000, 200, 600, 600};

    canvas->painter.keeps_pixels = by_blit;
    canvas->sprites.renderer = by_blit ? NULL : app->renderer;
    ui_begin(app->shell->ui, 0);
    draw_box(canvas, (Rect){60, 60, 1800, 900}, 60, 0xF1E0B8A0);
    draw_picture_turned(canvas, "traits/nervous", (Rect){150, 200, 600, 600}, 0xFFC080E0, 30);
    canvas_stretch(canvas, box, (Rect){900, 150, 900, 750});
    draw_picture(canvas, "traits/grinning", box);
    SDL_Surface *photo = painter_capture(&canvas->painter);
    app_close(app);
    return photo;
}

/* They sample and round a little differently, so edges may differ, but little else. */
START_TEST(the_blitter_and_the_renderer_draw_the_same_picture)
{
    SDL_Surface *painted = photograph_pictures(true), *rendered = photograph_pictures(false);
    int count = painted->w * painted->h, unlike = 0, bright = 0;

    for (int i = 0; i < count; i++) {
        double green = channel(pixels_of(painted)[i], 8);
        unlike += fabs(green - channel(pixels_of(rendered)[i], 8)) > 0.15;
        bright += green > 0.7;
    }
    ck_assert_int_gt(bright, count / 50);
    ck_assert_int_lt(unlike, count / 30);
    SDL_FreeSurface(painted);
    SDL_FreeSurface(rendered);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("blitter", tinting_and_blending_are_within_three_levels_of_exact,
                      a_stretched_and_turned_command_can_be_cut_anywhere_without_a_seam,
                      the_blitter_and_the_renderer_draw_the_same_picture);
}
