/* No frame reaches the window with a picture missing. The judge is the window's own pixels, beside
 * the same frame drawn with every picture made on the spot. */
#include "src/app/loop.h"
#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "src/scenes/scenes.h"
#include "tests/support/driver.h"
#include "ui/cards/pieces.h"
#include "ui/cards/scoundrel.h"

enum { WINDOW_W = 640, WINDOW_H = 360 };

/* A stand-in differs from its picture in fine detail, which averages out over a block. */
enum { BLOCK = 16, CHANNELS = 3, TOLERANCE = 24 };

static const Rect BOX = {100, 100, 200, 200};

static App *open_at_title(void)
{
    App *app = driver_launch((AppConfig){WINDOW_W, WINDOW_H, .no_storage = true});

    scene_push(app->shell, &TITLE_SCENE);
    return app;
}

/* With the canvas synchronous, scripts wait for the bots too. */
static void stage(App *app, const char *scenario)
{
    const SeatInfo bot = seat_info("normal"), seats[] = {seat_info(HUMAN), bot, bot, bot};
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, 1);
    Error error;

    app->shell->ui->canvas->synchronous = true;
    ck_assert_msg(scenario_play(app, scenario, &setup, seats, &error), "%s", error.text);
    app->shell->ui->canvas->synchronous = false;
}

static int block_mean(const SDL_Surface *surface, int left, int top, int channel)
{
    int sum = 0;

    for (int y = top; y < top + BLOCK; y++) {
        const Uint32 *row = (const Uint32 *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = left; x < left + BLOCK; x++) {
            sum += (int)(row[x] >> 8 * channel & 0xFF);
        }
    }
    return sum / (BLOCK * BLOCK);
}

static bool window_is_whole(App *app)
{
    Canvas *canvas = app->shell->ui->canvas;
    const SDL_Surface *shown = SDL_GetWindowSurface(app->window);
    int worst = 0;

    canvas->synchronous = true;
    app_draw(app);
    canvas->synchronous = false;

    SDL_Surface *whole = painter_capture(&canvas->painter);
    for (int y = 0; y + BLOCK <= whole->h; y += BLOCK) {
        for (int x = 0; x + BLOCK <= whole->w; x += BLOCK) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                int off = abs(block_mean(shown, x, y, channel) - block_mean(whole, x, y, channel));
                worst = SDL_max(worst, off);
            }
        }
    }
    SDL_FreeSurface(whole);
    return worst <= TOLERANCE;
}

static void expect_whole_frame(App *app, const char *when)
{
    ck_assert_msg(loop_show(app), "%s: nothing was shown", when);
    ck_assert_msg(window_is_whole(app), "%s: a picture is missing", when);
    ck_assert_int_eq(app->shell->ui->canvas->painter.incomplete_frames, 0);
}

static void resize(App *app, int w, int h)
{
    SDL_SetWindowSize(app->window, w, h);
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
}

START_TEST(both_checks_notice_a_frame_that_is_painted_without_waiting)
{
    App *app = open_at_title();
    Canvas *canvas = app->shell->ui->canvas;

    app_draw(app);
    ck_assert(!canvas_present(canvas));
    ck_assert_int_eq(canvas->painter.incomplete_frames, 0);
    ck_assert(painter_present(&canvas->painter));
    ck_assert_int_eq(canvas->painter.incomplete_frames, 1);
    ck_assert(!window_is_whole(app));
    app_close(app);
}
END_TEST

START_TEST(the_title_is_whole_at_launch_and_after_a_change_of_language_size_or_device)
{
    App *app = open_at_title();

    expect_whole_frame(app, "at launch");
    ck_assert_int_eq(app->shell->ui->canvas->waits.frames, 1);
    script_act(app, ACTION_LANGUAGE);
    expect_whole_frame(app, "in the other language");
    resize(app, 1700, 1000);
    expect_whole_frame(app, "enlarged");
    resize(app, 800, 900);
    expect_whole_frame(app, "made narrow");
    driver_send(app, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    expect_whole_frame(app, "with a new device");
    app_close(app);
}
END_TEST

START_TEST(every_scene_is_whole_though_none_of_its_pictures_was_ready)
{
    App *app = open_at_title();

    for (int i = 0; scenario_name(i); i++) {
        stage(app, scenario_name(i));
        sprites_clear(&app->shell->ui->canvas->sprites);
        painter_forget(&app->shell->ui->canvas->painter);
        expect_whole_frame(app, scenario_name(i));
        phones_turn_off(app->shell->phones);
    }
    app_close(app);
}
END_TEST

/* Draws frames of one picture until it is whole and sharp. True if the first had a gap. */
static bool has_to_wait_for(Canvas *canvas, const char *name, Rect box)
{
    int held = canvas->waits.frames;

    do {
        SDL_Delay(1);
        canvas_begin(canvas, 0);
        draw_picture(canvas, name, box);
        canvas_present(canvas);
    } while (canvas_await_pictures(canvas) || rasteriser_busy(canvas->rasteriser));
    return canvas->waits.frames > held;
}

START_TEST(the_town_outlasts_the_backdrops_and_a_backdrop_is_never_waited_for)
{
    App *app = driver_launch((AppConfig){CANVAS_MIN_W, CANVAS_MIN_H, .no_storage = true});
    Canvas *canvas = app->shell->ui->canvas;
    const char *const backdrops[] = {"scenes/title", "scenes/saloon", "scenes/night"};
    const Rect town = {0, 0, 1460, 736};

    ck_assert(has_to_wait_for(canvas, "town/buildings", town));
    for (int i = 0; i < 9; i++) { /* more than the cache holds */
        ck_assert(!has_to_wait_for(canvas, backdrops[i % 3], rect_inset(canvas->screen, i, i)));
    }
    canvas_forget(canvas);
    ck_assert(!has_to_wait_for(canvas, "town/buildings", town));
    app_close(app);
}
END_TEST

START_TEST(the_table_has_what_it_may_show_next_made_beforehand)
{
    enum { FRAMES = 8 };
    App *app = open_at_title();
    Ui *ui = app->shell->ui;

    stage(app, "table");
    sprites_clear(&ui->canvas->sprites);
    for (int frame = 0; frame < FRAMES || rasteriser_busy(ui->canvas->rasteriser); frame++) {
        app_draw(app);
        canvas_present(ui->canvas);
        SDL_Delay(10);
    }
    const Table *table = client_table(app->shell->room);

    ui_begin(ui, 0);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        draw_poker_card(ui, suit_of(table, seat), NONE, (Rect){0, 0, 220, 308});
        draw_walking_henchman(ui, suit_of(table, seat), (Rect){0, 0, 66, 88}, 1);
    }
    draw_large_card(ui, scoundrel_card(app->host->deck, table->saloon[0]), (Rect){0, 0, 400, 560},
                    0);
    ck_assert_int_eq(ui->canvas->painter.gaps, 0);
    app_close(app);
}
END_TEST

START_TEST(a_near_size_stands_in_and_a_thumbnail_does_not)
{
    App *app = open_at_title();
    Canvas *canvas = app->shell->ui->canvas;

    ck_assert(has_to_wait_for(canvas, "traits/sly", rect_scaled(BOX, 0.25F)));
    ck_assert(has_to_wait_for(canvas, "traits/sly", BOX));
    ck_assert(!has_to_wait_for(canvas, "traits/sly", rect_scaled(BOX, 1.5F)));
    ck_assert(!has_to_wait_for(canvas, "jobs/barber", rect_moved(BOX, -1000, 0))); /* unseen */
    app_close(app);
}
END_TEST

START_TEST(dragging_the_windows_edge_leaves_no_backlog)
{
    App *app = open_at_title();
    Canvas *canvas = app->shell->ui->canvas;
    const size_t backdrop = (size_t)1024 * 576;

    for (int step = 0; step < 40; step++) {
        resize(app, 1024 - step, 576);
        canvas_begin(canvas, 0);
        draw_picture(canvas, "scenes/title", canvas->screen);
        canvas_present(canvas);
        ck_assert_uint_le(rasteriser_pixels_owed(canvas->rasteriser), 3 * backdrop);
    }
    app_close(app);
}
END_TEST

START_TEST(a_picture_that_cannot_be_made_is_named_and_the_frame_is_shown)
{
    App *app = open_at_title();
    Canvas *canvas = app->shell->ui->canvas;

    ck_assert(has_to_wait_for(canvas, "pieces/no-such-thing", BOX));
    ck_assert_int_eq(canvas->painter.gaps, 0);
    ck_assert_str_eq(canvas->assets->problem,
                     "art/pieces/no-such-thing.svg: the file cannot be opened");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("whole frames", both_checks_notice_a_frame_that_is_painted_without_waiting,
                      the_title_is_whole_at_launch_and_after_a_change_of_language_size_or_device,
                      every_scene_is_whole_though_none_of_its_pictures_was_ready,
                      the_town_outlasts_the_backdrops_and_a_backdrop_is_never_waited_for,
                      the_table_has_what_it_may_show_next_made_beforehand,
                      a_near_size_stands_in_and_a_thumbnail_does_not,
                      dragging_the_windows_edge_leaves_no_backlog,
                      a_picture_that_cannot_be_made_is_named_and_the_frame_is_shown);
}
