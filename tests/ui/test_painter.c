/* The painter repaints only what has changed, and nobody may be able to tell. */
#include "src/scenarios/script.h"
#include "tests/support/driver.h"

enum { FRAMES = 150, FRAMES_A_CHECK = 15, RESET_FRAME = 70 };

static bool window_matches_a_whole_repaint(App *app)
{
    SDL_Surface *patched =
        SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(app->window), SDL_PIXELFORMAT_RGB24, 0);
    SDL_Surface *captured = painter_capture(&app->shell->ui->canvas->painter);
    SDL_Surface *whole = SDL_ConvertSurfaceFormat(captured, SDL_PIXELFORMAT_RGB24, 0);
    bool same = memcmp(patched->pixels, whole->pixels, (size_t)whole->h * whole->pitch) == 0;

    SDL_FreeSurface(patched);
    SDL_FreeSurface(captured);
    SDL_FreeSurface(whole);
    return same;
}

START_TEST(repainting_only_what_changed_gives_the_same_pixels_as_repainting_all)
{
    const SeatInfo bot = seat_info("normal"), seats[] = {bot, bot, bot, bot};
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1);
    App *app = driver_open();

    ck_assert(script_play_until(app, (Cast){setup, seats}, late_plan));
    for (int frame = 1; frame <= FRAMES; frame++) {
        script_wait(app, 0.07F);
        app_draw(app);
        painter_present(&app->shell->ui->canvas->painter);
        if (frame == RESET_FRAME) {
            driver_send(app, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        } else if (frame % FRAMES_A_CHECK == 0) {
            ck_assert_msg(window_matches_a_whole_repaint(app), "frame %d differs", frame);
        }
    }
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("painter",
                      repainting_only_what_changed_gives_the_same_pixels_as_repainting_all);
}
