/* What the cache drops when it is over its budget. */
#include "tests/support/driver.h"
#include "ui/gfx/raster/sprites.h"

enum { DRAWN = 1, PENDING = 2, SIDE = 200, FRAMES = 100 };

START_TEST(a_picture_that_is_still_being_made_is_not_forgotten)
{
    static Sprites sprites;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);

    sprites_add(&sprites, PENDING, PENDING);
    sprites_fill(&sprites, sprites_add(&sprites, DRAWN, DRAWN), image_from_surface(surface));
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

int main(void)
{
    return DRIVER_RUN("sprites", a_picture_that_is_still_being_made_is_not_forgotten);
}
