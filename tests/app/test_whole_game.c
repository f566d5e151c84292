/* Whole games, from the title to the winner, through real SDL events. */
#include "tests/support/driver.h"

static void play_from_title_to_title(Device device, bool two_humans)
{
    App *app = driver_open();

    app->shell->settings.values[SETTING_TIPS] = false;
    driver_choose(app, device, driver_in_menu(app, &ALONE_SCENE, "title.new"));
    if (two_humans) {
        driver_choose(app, device, driver_labelled(app, "lobby.join"));
        app_tick(app);
        driver_press(app, SDLK_RETURN); /* with no name */
    }
    driver_choose(app, device, driver_labelled(app, "setup.start"));
    ck_assert_int_eq(count_bits(session_humans(app->host->session)), 1 + two_humans);
    driver_play_out(app, device);

    const Table *table = session_table(app->host->session);
    ck_assert_int_eq(table->day, MIN_DAYS);
    ck_assert_int_lt(table->winner, table->player_count);
    if (device == BY_TOUCH) {
        driver_tap(app, (SDL_Point){1, 1});
    } else {
        driver_press(app, SDLK_RETURN);
    }
    driver_choose(app, device, driver_labelled(app, "menu.to_title"));
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    ck_assert_str_eq(app->shell->toast.cause.text, "");
    app_close(app);
}

START_TEST(the_mouse_alone_plays_a_whole_game)
{
    play_from_title_to_title(BY_MOUSE, false);
}
END_TEST

START_TEST(the_keyboard_alone_plays_a_whole_game_for_two_humans)
{
    play_from_title_to_title(BY_KEYBOARD, true);
}
END_TEST

START_TEST(a_finger_alone_plays_a_whole_game)
{
    play_from_title_to_title(BY_TOUCH, false);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("whole game", the_mouse_alone_plays_a_whole_game,
                      a_finger_alone_plays_a_whole_game,
                      the_keyboard_alone_plays_a_whole_game_for_two_humans);
}
