/* Says where to click in a 1280x720 window, so that a test can play a game that it cannot see into.
 * For the game in the data folder, the first line has the place of the title's Continue, and the
 * second the places that make the person's next move, if it is theirs to make. */
#include "tests/support/driver.h"

enum { MOST_TICKS = 3000 };

static void click_and_print(App *app, HotspotId hotspot)
{
    Ui *ui = app->shell->ui;

    app_draw(app);
    const Hotspot *found = hotspots_find(&ui->hotspots, hotspot);

    ck_assert_ptr_nonnull(found);
    SDL_Rect at = canvas_to_window(ui->canvas, found->rect);

    printf("%d,%d ", at.x + at.w / 2, at.y + at.h / 2);
    driver_choose(app, BY_MOUSE, hotspot);
}

START_TEST(print_clicks)
{
    App *app = driver_launch((AppConfig){1280, 720, .language = -1});

    app->shell->ui->canvas->synchronous = true;
    app->shell->ui->type.noting = true;
    scene_push(app->shell, &TITLE_SCENE);
    click_and_print(app, driver_labelled(app, "menu.continue"));
    putchar('\n');

    const Session *session = app->host->session;
    int moves = session_record(session)->move_count;

    for (int tick = 0; tick < MOST_TICKS && session_record(session)->move_count == moves; tick++) {
        HotspotId hotspot = driver_next_hotspot(app);

        if (hotspot != NO_HOTSPOT) {
            click_and_print(app, hotspot);
        }
        app_tick(app);
    }
    putchar('\n');
    fflush(stdout);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("next clicks", print_clicks);
}
