/* The lobby by keyboard, mouse and pad. tests/phones has it by phone. */
#include "src/scenarios/script.h"
#include "src/scenes/lobby/lobby.h"
#include "src/shell/typing.h"
#include "tests/support/files.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

enum {
    A = SDL_CONTROLLER_BUTTON_A,
    B = SDL_CONTROLLER_BUTTON_B,
    START = SDL_CONTROLLER_BUTTON_START,
    DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    RIGHT = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static App *open_lobby(void)
{
    App *app = driver_open();

    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "title.together"));
    return app;
}

static void sit_down(App *app, Device device, const char *name)
{
    driver_choose(app, device, LOBBY_JOIN);
    app_tick(app);
    driver_type(app, name);
    driver_press(app, SDLK_RETURN);
}

static const Lineup *lineup(const App *app)
{
    return room_lineup(app->shell->room);
}

START_TEST(nothing_listens_until_one_press_and_a_second_does_no_harm)
{
    App *app = open_lobby();

    ck_assert_ptr_null(phones_invitation(app->shell->phones));
    if (phones_in_build()) {
        driver_press(app, SDLK_RETURN);
        driver_press(app, SDLK_RETURN);
        ck_assert_ptr_nonnull(phones_invitation(app->shell->phones));
        ck_assert(scene_is_top(app->shell, &LOBBY_SCENE));
    }
    app_close(app);
}

START_TEST(two_share_the_keyboard_and_bots_fill_the_rest)
{
    App *app = open_lobby();

    sit_down(app, BY_MOUSE, "Ann");
    sit_down(app, BY_KEYBOARD, "Bo");
    driver_press(app, SDLK_RETURN);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(client_seating(app->shell->room).count, MAX_PLAYERS);
    ck_assert_int_eq(client_humans(app->shell->room), 3);
    ck_assert_str_eq(seat_name(app->shell, 1), "Bo");
    app_close(app);
}

START_TEST(a_name_that_is_taken_is_refused_with_the_reason)
{
    App *app = open_lobby();

    sit_down(app, BY_MOUSE, "Ann");
    sit_down(app, BY_MOUSE, "ANN");
    app_draw(app);
    ck_assert_str_eq(app->shell->ui->tooltip.text, "Somebody here has that name.");
    ck_assert_str_eq(lineup(app)->names[1], "");
    driver_type(app, "A");
    driver_press(app, SDLK_RETURN);
    ck_assert_str_eq(lineup(app)->names[1], "ANNA");
    ck_assert_int_eq(typing_field(app->shell), NO_HOTSPOT);
    app_close(app);
}

START_TEST(names_are_offered_next_time)
{
    driver_new_home();
    App *app = open_lobby();

    sit_down(app, BY_MOUSE, "Ann");
    sit_down(app, BY_MOUSE, "小明");
    driver_choose(app, BY_MOUSE, LOBBY_DEAL);
    app_close(app);

    app = open_lobby();
    driver_choose(app, BY_MOUSE, HOTSPOT(LOBBY_REGULAR, 1, 0));
    ck_assert_str_eq(lineup(app)->names[0], "小明");
    ck_assert_int_eq(room_absent_regulars(app->shell->room, NONE).count, 1);
    app_close(app);
}

START_TEST(pads_pick_their_own_leaders_and_names_at_once)
{
    driver_new_home();
    App *app = driver_open();
    VirtualPad pads[2];

    app_tick(app);
    copy_fixture("regulars.json", store_path(&app->store, REGULARS_FILE));
    driver_choose(app, BY_MOUSE, driver_labelled(app, "title.together"));
    for (int i = 0; i < 2; i++) {
        virtual_pad_plug_in(app, &pads[i]);
        virtual_pad_press(app, &pads[i], A);
    }
    virtual_pad_press(app, &pads[0], RIGHT);
    virtual_pad_press(app, &pads[1], DOWN);
    virtual_pad_press(app, &pads[0], DOWN);
    ck_assert_int_eq(lineup(app)->leaders[0], 2);
    ck_assert_int_eq(lineup(app)->leaders[1], 1);
    ck_assert_str_eq(lineup(app)->names[1], "Annie");
    ck_assert_str_eq(lineup(app)->names[0], "小明");

    virtual_pad_press(app, &pads[0], B);
    ck_assert_int_eq(lineup(app)->sitters[0], SITTER_NORMAL);
    virtual_pad_press(app, &pads[1], A);
    virtual_pad_press(app, &pads[1], START);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(room_pad_seat(app->shell->room, 1), 1);
    ck_assert_int_eq(client_humans(app->shell->room), bit(1));
    app_close(app);
}

START_TEST(a_pad_does_not_take_over_somebody_elses_typing)
{
    App *app = open_lobby();
    VirtualPad pad;

    app_tick(app);
    virtual_pad_plug_in(app, &pad);
    driver_choose(app, BY_MOUSE, LOBBY_JOIN);
    app_tick(app);
    driver_type(app, "An");
    for (int i = 0; i < 3; i++) {
        virtual_pad_press(app, &pad, A);
    }
    ck_assert(!typing_on_board(app->shell));
    driver_type(app, "n");
    driver_press(app, SDLK_RETURN);
    ck_assert_str_eq(lineup(app)->names[0], "Ann");
    ck_assert_int_eq(client_seating(app->shell->room).pads, bit(1));
    app_close(app);
}

START_TEST(the_scoring_has_the_standings_and_leads_back_to_the_same_party)
{
    App *app = open_lobby();

    sit_down(app, BY_MOUSE, "Ann");
    sit_down(app, BY_MOUSE, "Bo");
    driver_choose(app, BY_MOUSE, HOTSPOT(LOBBY_LEADER, 0, 0));
    driver_choose(app, BY_MOUSE, HOTSPOT(LOBBY_BOT, 2, 1));
    driver_choose(app, BY_MOUSE, HOTSPOT(LOBBY_OPTION, 1, 1));
    Lineup before = *lineup(app);

    driver_choose(app, BY_MOUSE, LOBBY_DEAL);
    while (!session_is_over(app->host->session)) {
        script_play_one(app);
    }
    scene_switch(app->shell, &SCORING_SCENE);
    driver_press(app, SDLK_RETURN);
    ck_assert(screen_says(app, "Tonight"));
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "scoring.change_seats"));
    ck_assert_mem_eq(lineup(app)->sitters, before.sitters, sizeof before.sitters);
    ck_assert_mem_eq(lineup(app)->leaders, before.leaders, sizeof before.leaders);
    ck_assert_str_eq(lineup(app)->names[1], "Bo");
    ck_assert(lineup(app)->fair_start);
    app_close(app);
}

int main(void)
{
    return DRIVER_RUN("lobby", nothing_listens_until_one_press_and_a_second_does_no_harm,
                      two_share_the_keyboard_and_bots_fill_the_rest,
                      a_name_that_is_taken_is_refused_with_the_reason, names_are_offered_next_time,
                      pads_pick_their_own_leaders_and_names_at_once,
                      a_pad_does_not_take_over_somebody_elses_typing,
                      the_scoring_has_the_standings_and_leads_back_to_the_same_party);
}
