/* Presses A on the title with a virtual pad. tests/support's driver needs POSIX; this does not. */
#include "src/app/loop.h"
#include "src/scenes/scenes.h"
#include "tests/support/checks.h"

static void pass_a_second(Loop *loop)
{
    loop_frame(loop);
    for (int tick = 0; tick * TICK_SECONDS < 1; tick++) {
        app_tick(loop->app);
    }
    loop_frame(loop);
}

START_TEST(a_pad_leaves_the_title)
{
    Error error;
    App *app = app_open(&(AppConfig){640, 360, .no_storage = true}, &error);

    ck_assert_msg(app, "%s", error.text);
    scene_push(app->shell, &TITLE_SCENE);
    Loop loop = loop_start(app);

    pass_a_second(&loop);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0));

    ck_assert_msg(pad, "%s", SDL_GetError());
    pass_a_second(&loop);
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    pass_a_second(&loop);
    ck_assert(!scene_is_top(app->shell, &TITLE_SCENE));
    app_close(app);
}
END_TEST

int main(int argc, char **argv) /* as SDL wants it on Windows */
{
    Suite *suite = suite_create("pad");
    TCase *all = tcase_create("pad");

    (void)argc, (void)argv;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    tcase_add_test(all, a_pad_leaves_the_title);
    suite_add_tcase(suite, all);
    return run_suite(suite);
}
