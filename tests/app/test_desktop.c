/* Living on a desktop: the window, the screensaver, the speakers and other makes of pad. */
#include <SDL_mixer.h>

#include "src/scenarios/script.h"
#include "src/scenes/demo.h"
#include "src/shell/labels.h"
#include "tests/support/files.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

enum { MINUTE = 60 * 60, SECOND = 60 };

static Uint32 desktop_flags; /* what a window manager would have done to the window */
static Uint32 opening_flags;

/* The linker sends the game's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
Uint32 __real_SDL_GetWindowFlags(SDL_Window *window);
Uint32 __wrap_SDL_GetWindowFlags(SDL_Window *window);

Uint32 __wrap_SDL_GetWindowFlags(SDL_Window *window)
{
    return __real_SDL_GetWindowFlags(window) | desktop_flags;
}

SDL_Window *__real_SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags);
SDL_Window *__wrap_SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags);

SDL_Window *__wrap_SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags)
{
    opening_flags = flags;
    return __real_SDL_CreateWindow(title, x, y, w, h, flags);
}
// NOLINTEND(bugprone-reserved-identifier)

static void tick(App *app, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        app_tick(app);
    }
}

static App *open_window(void)
{
    App *app = driver_launch((AppConfig){.language = -1});

    desktop_flags = 0;
    scene_push(app->shell, &TITLE_SCENE);
    return app;
}

static void resize(App *app, int w, int h)
{
    SDL_SetWindowSize(app->window, w, h);
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
}

static App *expect_reopened_at(App *app, int w, int h, bool maximised)
{
    SDL_Point size;

    app_close(app);
    app = open_window();
    SDL_GetWindowSize(app->window, &size.x, &size.y);
    ck_assert_int_eq(size.x, w);
    ck_assert_int_eq(size.y, h);
    ck_assert_int_eq(!!(opening_flags & SDL_WINDOW_MAXIMIZED), maximised);
    return app;
}

START_TEST(the_window_opens_as_it_was_left)
{
    driver_new_home();

    App *app = open_window();

    ck_assert(!SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, true));
    resize(app, 800, 500);
    app = expect_reopened_at(app, 800, 500, false);

    resize(app, 1000, 700); /* the new size may come before the reason for it */
    tick(app, 2);
    desktop_flags = SDL_WINDOW_MAXIMIZED;
    tick(app, SECOND);
    app = expect_reopened_at(app, 800, 500, true);

    desktop_flags = SDL_WINDOW_FULLSCREEN_DESKTOP;
    resize(app, 1024, 768);
    tick(app, SECOND);
    app_close(expect_reopened_at(app, 800, 500, true));
}
END_TEST

START_TEST(a_remembered_size_is_fitted_to_the_display_and_a_given_one_is_not_remembered)
{
    driver_new_home();

    App *app = open_window();
    SDL_Rect desktop;

    SDL_GetDisplayUsableBounds(0, &desktop);
    write_text(stored(app, WINDOW_FILE), "{\"version\": 1, \"width\": 3800, \"height\": 9}");
    app = expect_reopened_at(app, desktop.w, MIN_WINDOW_H, false);
    copy_fixture("window.json", stored(app, WINDOW_FILE));
    app_close(app);
    app = driver_open();
    resize(app, 700, 400);
    app_close(expect_reopened_at(app, 900, 600, true));
}
END_TEST

static App *open_table_with_music(void)
{
    App *app = driver_open();

    app_resume(app, known_session(0), GAME_KEPT);
    app_open_audio(app);
    for (; !Mix_PlayingMusic(); SDL_Delay(1)) {
        app_tick(app);
    }
    return app;
}

static void expect_awake(App *app, bool awake)
{
    tick(app, SECOND);
    ck_assert_int_eq(SDL_IsScreenSaverEnabled(), !awake);
    ck_assert_int_eq(Mix_PausedMusic(), !awake);
}

START_TEST(a_minimised_or_paused_game_falls_quiet_and_lets_the_screen_sleep)
{
    App *app = open_table_with_music();
    int volume = Mix_VolumeMusic(-1);

    desktop_flags = SDL_WINDOW_MINIMIZED;
    expect_awake(app, false);
    desktop_flags = 0;
    expect_awake(app, true);
    ck_assert_int_eq(Mix_VolumeMusic(-1), volume);

    scene_push(app->shell, &PAUSE_SCENE);
    expect_awake(app, true);
    ck_assert_int_eq(Mix_VolumeMusic(-1), volume / 4);
    tick(app, MINUTE);
    expect_awake(app, false);
    driver_press(app, SDLK_ESCAPE);
    expect_awake(app, true);
    ck_assert_int_eq(Mix_VolumeMusic(-1), volume);
    app_close(app);
}
END_TEST

START_TEST(an_idle_game_sleeps_until_a_pad_or_a_move_from_elsewhere_wakes_it)
{
    App *app = open_table_with_music();
    VirtualPad pad = {0};

    virtual_pad_plug_in(app, &pad);
    tick(app, 9 * MINUTE);
    expect_awake(app, true);
    tick(app, 2 * MINUTE);
    expect_awake(app, false);
    virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    expect_awake(app, true);
    tick(app, 11 * MINUTE);
    expect_awake(app, false);
    script_play_one(app); /* as a phone would */
    expect_awake(app, true);
    app_close(app);
}
END_TEST

START_TEST(the_demo_keeps_the_screen_awake)
{
    App *app = driver_open();

    demo_start(app->shell);
    for (int minute = 0; minute < 11; minute++) {
        tick(app, MINUTE);
        ck_assert(!SDL_IsScreenSaverEnabled());
    }
    app_close(app);
}
END_TEST

static void attach(App *app, SDL_VirtualJoystickDesc description)
{
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.naxes = SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    app_tick(app);
    ck_assert_int_ge(SDL_JoystickAttachVirtualEx(&description), 0);
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
}

START_TEST(each_make_of_pad_has_its_own_labels)
{
    static const struct {
        Uint16 vendor, product;
        const char *labels;
    } makes[MAX_PADS] = {{0x045E, 0x028E, "A RB Back"},
                         {0x057E, 0x2009, "A R −"},
                         {0x054C, 0x09CC, "× R1 Share"},
                         {0x054C, 0x0CE6, "× R1 Create"}};
    App *app = driver_open();
    Shell *shell = app->shell;

    for (int i = 0; i < MAX_PADS; i++) {
        attach(app, (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .vendor_id = makes[i].vendor,
                                              .product_id = makes[i].product});
        shell->devices.pad_in_use = i;
        ck_assert_str_eq(format(shell->ui, "%s %s %s", action_label(shell, ACTION_CONFIRM),
                                action_label(shell, ACTION_PEEK), action_label(shell, ACTION_HELP)),
                         makes[i].labels);
    }
    app_close(app);
}
END_TEST

START_TEST(a_pad_without_a_mapping_is_named_and_works_once_the_advice_is_followed)
{
    const SDL_VirtualJoystickDesc odd = {.name = "Rattler", .vendor_id = 0x1234, .product_id = 7};
    App *app = driver_open();
    char id[64];

    attach(app, (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_WHEEL, .name = "Wheel"});
    ck_assert(!screen_says(app, "Wheel"));
    attach(app, odd);
    ck_assert(screen_says(app, "Rattler") && screen_says(app, PAD_MAPPINGS_FILE));
    ck_assert_ptr_null(app->shell->devices.pads.pads[0].controller);

    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(1), id, sizeof id);
    write_text(stored(app, PAD_MAPPINGS_FILE),
               format(app->shell->ui, "\xEF\xBB\xBF%s,Rattler,a:b0,b:b1,platform:%s,\r\n", id,
                      SDL_GetPlatform()));
    app_close(app);
    app = driver_open();
    attach(app, odd);
    ck_assert(!screen_says(app, "Rattler"));
    ck_assert_ptr_nonnull(app->shell->devices.pads.pads[0].controller);
    app_close(app);
}
END_TEST

START_TEST(mappings_saved_as_utf16_are_named_with_the_cause)
{
    static const char utf16[] = "\xFF\xFE#\0\r\0\n";
    App *app = driver_open();
    FILE *file = fopen(stored(app, PAD_MAPPINGS_FILE).text, "wb");

    ck_assert_ptr_nonnull(file);
    fwrite(utf16, 1, sizeof utf16, file);
    fclose(file);
    app_close(app);
    app = driver_open();
    attach(app, (SDL_VirtualJoystickDesc){.name = "Rattler", .vendor_id = 0x1234, .product_id = 7});
    ck_assert_str_eq(app->shell->toast.key, "toast.unreadable");
    ck_assert(strstr(app->shell->toast.cause.text, PAD_MAPPINGS_FILE ": this is not UTF-8"));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("desktop", the_window_opens_as_it_was_left,
                      a_remembered_size_is_fitted_to_the_display_and_a_given_one_is_not_remembered,
                      a_minimised_or_paused_game_falls_quiet_and_lets_the_screen_sleep,
                      an_idle_game_sleeps_until_a_pad_or_a_move_from_elsewhere_wakes_it,
                      the_demo_keeps_the_screen_awake, each_make_of_pad_has_its_own_labels,
                      a_pad_without_a_mapping_is_named_and_works_once_the_advice_is_followed,
                      mappings_saved_as_utf16_are_named_with_the_cause);
}
