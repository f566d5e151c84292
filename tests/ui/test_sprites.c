/* What the cache drops when it is over its budget. */
#include "tests/support/driver.h"
#include "ui/gfx/raster/sprites.h"

enum { DRAWN = 1, PENDING = 2, SIDE = 200, FRAMES = 100 };

static void add_square(Sprites *sprites, uint64_t key, int side)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888);

    sprites_fill(sprites, sprites_add(sprites, key, key), image_from_surface(surface));
}

START_TEST(a_picture_that_is_still_being_made_is_not_forgotten)
{
    static Sprites sprites;

    sprites_add(&sprites, PENDING, PENDING);
    add_square(&sprites, DRAWN, SIDE);
    for (int frame = 0; frame < FRAMES; frame++) {
        sprites_next_frame(&sprites, SIZE_MAX, SIZE_MAX);
    }
    sprites_next_frame(&sprites, 0, 0);
    ck_assert_ptr_null(sprites_find(&sprites, DRAWN));
    ck_assert_ptr_nonnull(sprites_find(&sprites, PENDING));
    sprites_clear(&sprites);
    ck_assert_ptr_null(sprites_find(&sprites, PENDING));
}
END_TEST

START_TEST(one_backdrop_goes_before_the_small_pictures_of_the_scene_before_it)
{
    static Sprites sprites;
    const uint64_t small = 1, backdrop = 2;

    add_square(&sprites, small, SIDE);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame == FRAMES / 2) {
            add_square(&sprites, backdrop, 5 * SIDE);
        }
        sprites_next_frame(&sprites, SIZE_MAX, SIZE_MAX);
    }
    sprites_next_frame(&sprites, sprites.bytes - 1, SIZE_MAX);
    ck_assert_ptr_null(sprites_find(&sprites, backdrop));
    ck_assert_ptr_nonnull(sprites_find(&sprites, small));
    sprites_clear(&sprites);
}
END_TEST

/* Flat stripes, longer than a run can be, over noise, inside a transparent border. */
static SDL_Surface *test_card(void)
{
    SDL_Surface *card =
        SDL_CreateRGBSurfaceWithFormat(0, 3 * SIDE, SIDE, 32, SDL_PIXELFORMAT_RGBA32);
    Rng rng = {1};

    for (int y = 2; y < card->h - 1; y++) {
        for (int x = 3; x < card->w; x++) {
            int shade = y % 2 ? y : (int)rng_below(&rng, 3);
            SDL_FillRect(card, &(SDL_Rect){x, y, 1, 1},
                         SDL_MapRGBA(card->format, shade, 7, 200, 255 - shade));
        }
    }
    return card;
}

START_TEST(a_picture_comes_back_pixel_for_pixel_after_its_pixels_were_dropped)
{
    static Sprites sprites;
    Image plain = image_from_surface(test_card());
    Sprite *sprite = sprites_add(&sprites, DRAWN, DRAWN);

    sprites_fill(&sprites, sprite, image_packed(test_card()));
    sprites_unpack(&sprites, sprite);
    sprites_drop_pixels(&sprites);
    ck_assert_uint_eq(sprites.bytes, 0);
    sprites_unpack(&sprites, sprite);
    ck_assert(SDL_RectEquals(&sprite->inked, &plain.inked));
    ck_assert_mem_eq(sprite->surface->pixels, plain.surface->pixels, sprites.bytes);
    image_free(plain);
    sprites_clear(&sprites);
}
END_TEST

START_TEST(packed_pictures_go_in_the_order_of_their_last_use)
{
    static Sprites sprites;

    for (uint64_t key = 1; key <= 3; key++) {
        sprites_fill(&sprites, sprites_add(&sprites, key, key), image_packed(test_card()));
        sprites_next_frame(&sprites, SIZE_MAX, SIZE_MAX);
    }
    sprites_find(&sprites, 1);
    sprites_next_frame(&sprites, SIZE_MAX, sprites.packed_bytes - 1);
    ck_assert_ptr_nonnull(sprites_find(&sprites, 1));
    ck_assert_ptr_null(sprites_find(&sprites, 2));
    ck_assert_ptr_nonnull(sprites_find(&sprites, 3));
    sprites_clear(&sprites);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("sprites", a_picture_that_is_still_being_made_is_not_forgotten,
                      one_backdrop_goes_before_the_small_pictures_of_the_scene_before_it,
                      a_picture_comes_back_pixel_for_pixel_after_its_pixels_were_dropped,
                      packed_pictures_go_in_the_order_of_their_last_use);
}
