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
        sprites_next_frame(&sprites, SIZE_MAX);
    }
    sprites_next_frame(&sprites, 0);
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
        sprites_next_frame(&sprites, SIZE_MAX);
    }
    sprites_next_frame(&sprites, sprites.bytes - 1);
    ck_assert_ptr_null(sprites_find(&sprites, backdrop));
    ck_assert_ptr_nonnull(sprites_find(&sprites, small));
    sprites_clear(&sprites);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("sprites", a_picture_that_is_still_being_made_is_not_forgotten,
                      one_backdrop_goes_before_the_small_pictures_of_the_scene_before_it);
}
