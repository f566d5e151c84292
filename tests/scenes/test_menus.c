/* What a player sets in the menus: the language, the keys and a name. */
#include "tests/support/driver.h"

START_TEST(language_and_keys_are_remembered)
{
    App *app = driver_open();

    driver_press(app, SDLK_F2);
    scene_push(app->shell, &KEYS_SCENE);
    driver_choose(app, BY_MOUSE, driver_labelled(app, "key.Space"));
    driver_press(app, SDLK_q);
    app_close(app);

    app = driver_open();
    ck_assert_int_eq(app->shell->ui->language, LANGUAGE_ZH);
    ck_assert_int_eq(app->shell->settings.keymap.keys[ACTION_PEEK], SDLK_q);
    ck_assert_int_eq(app->shell->settings.keymap.keys[ACTION_DOUBT], SDLK_SPACE);
    app_close(app);
}
END_TEST

START_TEST(a_name_can_be_typed_in_chinese_and_erased_a_character_at_a_time)
{
    App *app = driver_open();

    driver_choose(app, BY_MOUSE, driver_in_menu(app, &ALONE_SCENE, "title.new"));
    driver_choose(app, BY_MOUSE, driver_labelled(app, "setup.name"));
    driver_type(app, "王小明");
    driver_press(app, SDLK_BACKSPACE);
    driver_press(app, SDLK_RETURN);
    driver_choose(app, BY_MOUSE, driver_labelled(app, "setup.start"));
    ck_assert_str_eq(seat_name(app->shell, 0), "王小");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("menus", language_and_keys_are_remembered,
                      a_name_can_be_typed_in_chinese_and_erased_a_character_at_a_time);
}
