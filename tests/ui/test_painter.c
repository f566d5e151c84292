/* The painter repaints only what has changed, and nobody may be able to tell. */
#include "src/scenarios/script.h"
#include "tests/support/driver.h"
#include "ui/cards/scoundrel.h"

enum { FRAMES = 150, FRAMES_A_CHECK = 3, RESET_FRAME = 70 };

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
    /* No whole number of tiles, and large enough for two threads to paint it. */
    App *app = driver_launch((AppConfig){1283, 727, .no_storage = true});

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

static bool show_under_cover(Canvas *canvas, Rgba colour, Rgba cover)
{
    canvas_begin(canvas, 0);
    canvas_fill(canvas, (Rect){300, 300, 200, 200}, colour);
    canvas_fill(canvas, (Rect){100, 100, 600, 600}, cover);
    return canvas_present(canvas);
}

START_TEST(a_change_under_something_opaque_is_painted_only_once_it_shows)
{
    App *app = driver_open();
    Canvas *canvas = app->shell->ui->canvas;

    ck_assert(show_under_cover(canvas, GOLD, WOOD));
    ck_assert(!show_under_cover(canvas, RUST, WOOD));
    ck_assert(show_under_cover(canvas, RUST, colour_faded(WOOD, 0.5F)));
    ck_assert(show_under_cover(canvas, GOLD, colour_faded(WOOD, 0.5F)));
    ck_assert(window_matches_a_whole_repaint(app));
    painter_forget(&canvas->painter);
    ck_assert(show_under_cover(canvas, GOLD, colour_faded(WOOD, 0.5F)));
    app_close(app);
}
END_TEST

/* Says whether the frame made any pixels. */
static bool draw_a_card(App *app, bool rehearsed)
{
    Ui *ui = app->shell->ui;

    ui_begin(ui, 0);
    if (rehearsed) {
        canvas_rehearse(ui->canvas);
    }
    draw_large_card(ui, scoundrel_card(app->host->deck, (Scoundrel){1, 1}), (Rect){0, 0, 400, 560},
                    0);
    return ui->canvas->sprites.made_pixels;
}

START_TEST(a_rehearsal_shows_nothing_and_shares_the_work_between_frames)
{
    App *app = driver_open();
    Canvas *canvas = app->shell->ui->canvas;
    int frames = 0;

    canvas->synchronous = true;
    for (; draw_a_card(app, true); frames++) {
        ck_assert_int_eq(canvas->painter.command_count, 1); /* the ground */
    }
    ck_assert_int_gt(frames, 5);
    ck_assert(!draw_a_card(app, false));
    ck_assert_int_gt(canvas->painter.command_count, 5);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("painter",
                      repainting_only_what_changed_gives_the_same_pixels_as_repainting_all,
                      a_change_under_something_opaque_is_painted_only_once_it_shows,
                      a_rehearsal_shows_nothing_and_shares_the_work_between_frames);
}
