/* Gamepads, as SDL's virtual ones. */
#include "src/scenarios/script.h"
#include "src/scenes/saves/saves_scene.h"
#include "src/shell/couch.h"
#include "tests/support/virtual_pad.h"

enum { A = SDL_CONTROLLER_BUTTON_A, X = SDL_CONTROLLER_BUTTON_X, MOST_STEPS = 20000 };

static VirtualPad pads[MAX_PADS];

/* Each pad presses a button in the set-up, and so claims a seat. */
static App *open_setup(int count)
{
    App *app = driver_open();

    app->shell->settings.values[SETTING_TIPS] = false;
    app->shell->settings.values[SETTING_SPEED] = 400;
    app_tick(app);
    for (int i = 0; i < count; i++) {
        virtual_pad_plug_in(app, &pads[i]);
    }
    virtual_pad_choose(app, &pads[0], driver_in_menu(app, &ALONE_SCENE, "title.new"));
    for (int i = 0; i < count; i++) {
        virtual_pad_press(app, &pads[i], A); /* sits down */
        virtual_pad_press(app, &pads[i], A); /* is ready */
    }
    ck_assert_int_eq(client_seating(app->shell->room).pads, bit(count) - 1);
    return app;
}

static void deal(App *app)
{
    virtual_pad_choose(app, &pads[0], driver_labelled(app, "setup.start"));
    script_wait(app, 5);
    app_draw(app);
}

static void pull_out_and_plug_back(App *app, Seat seat)
{
    virtual_pad_unplug(app, &pads[seat]);
    unsigned revision = session_revision(app->host->session);
    script_wait(app, 5);
    app_draw(app);

    const Typesetter *type = &app->shell->ui->type;
    ck_assert(scene_is_top(app->shell, &PADS_SCENE));
    CONTAINS(type->noted[1].text, seat_name(app->shell, seat));
    ck_assert_uint_eq(session_revision(app->host->session), revision);
    virtual_pad_plug_in(app, &pads[seat]);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(client_seating(app->shell->room).pads, 0xF);
}

START_TEST(four_pads_play_a_game_with_one_unplugged_midway)
{
    App *app = open_setup(MAX_PADS);
    bool pulled_out = false;

    deal(app);
    const Table *table = session_table(app->host->session);
    ck_assert_int_eq(session_humans(app->host->session), 0xF);
    for (int step = 0; step < MOST_STEPS && !scene_is_top(app->shell, &SCORING_SCENE); step++) {
        HotspotId hotspot = driver_next_hotspot(app);
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            virtual_pad_press(app, &pads[step % MAX_PADS], A);
        } else if (hotspot != NO_HOTSPOT && table->day == 2 && !pulled_out) {
            pull_out_and_plug_back(app, 2);
            pulled_out = true;
        } else if (hotspot != NO_HOTSPOT && table->phase == PHASE_LAST_CALL) {
            virtual_pad_press(app, &pads[lowest_bit(table_undecided(table))],
                              hotspot_kind(hotspot) == AT_DOUBT ? X : A);
        } else if (hotspot != NO_HOTSPOT) {
            virtual_pad_choose(app, &pads[table->active], hotspot);
        }
        script_wait(app, 0.1F);
    }
    ck_assert(pulled_out && scene_is_top(app->shell, &SCORING_SCENE));
    app_close(app);
}
END_TEST

START_TEST(a_pad_acts_only_for_its_own_seat_and_rumbles_when_it_doubts)
{
    App *app = open_setup(MAX_PADS);

    deal(app);
    const Table *table = session_table(app->host->session);
    Seat active = table->active, rival = (active + 1) % MAX_PADS;
    virtual_pad_press(app, &pads[rival], A);
    virtual_pad_press(app, &pads[rival], A);
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    virtual_pad_press(app, &pads[active], A);
    virtual_pad_press(app, &pads[active], A);
    script_wait(app, 1);
    ck_assert_int_eq(table->turn.slot, FIRST_SLOT);
    ck_assert_str_eq(action_label(app->shell, ACTION_PEEK), "RB");

    SDL_JoystickRumble(pads[rival].stick, 0, 0, 0);
    pads[rival].rumbles = 0;
    virtual_pad_press(app, &pads[active], X);
    virtual_pad_press(app, &pads[rival], X);
    ck_assert_int_eq(table->players[active].slots[FIRST_SLOT].doubters, bit(rival));
    ck_assert_int_eq(pads[rival].rumbles, 1);
    driver_press(app, SDLK_LEFT);
    ck_assert_str_eq(action_label(app->shell, ACTION_PEEK), "Space");
    app_close(app);
}
END_TEST

START_TEST(one_pad_names_a_player_and_is_passed_round)
{
    App *app = open_setup(1);
    const VirtualPad *pad = &pads[0];

    virtual_pad_choose(app, pad, driver_stepper(app, "seat.empty", 1));
    virtual_pad_choose(app, pad, driver_labelled(app, "lobby.join"));
    app_tick(app);
    app_draw(app);
    virtual_pad_press(app, pad, A);
    virtual_pad_press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    virtual_pad_press(app, pad, A);
    virtual_pad_press(app, pad, A);
    virtual_pad_press(app, pad, SDL_CONTROLLER_BUTTON_Y);
    virtual_pad_choose(app, pad, driver_labelled(app, "button.done_arranging"));
    virtual_pad_choose(app, pad, driver_labelled(app, "lobby.pass_round"));
    virtual_pad_press(app, pad, A);
    ck_assert(app->shell->devices.pads.pads[0].passed_round);
    virtual_pad_press(app, pad, SDL_CONTROLLER_BUTTON_B);
    deal(app);
    ck_assert_str_eq(seat_name(app->shell, 1), "Ab");

    const Table *table = session_table(app->host->session);
    for (int step = 0; step < MOST_STEPS && table->turns_played < MAX_PLAYERS; step++) {
        if (driver_next_hotspot(app) != NO_HOTSPOT) {
            virtual_pad_choose(app, pad, driver_next_hotspot(app));
        }
        app_tick(app);
    }
    ck_assert(table->players[0].slots_used && table->players[3].slots_used);
    app_close(app);
}
END_TEST

START_TEST(a_pad_names_a_save)
{
    App *app = open_setup(1);

    deal(app);
    scene_push(app->shell, &PAUSE_SCENE);
    app_draw(app);
    virtual_pad_choose(app, &pads[0], driver_labelled(app, "menu.saves"));
    virtual_pad_choose(app, &pads[0], SAVES_NAME);
    virtual_pad_press(app, &pads[0], A);
    virtual_pad_choose(app, &pads[0], driver_labelled(app, "button.done_arranging"));
    virtual_pad_press(app, &pads[0], A);
    ck_assert(store_has(&app->store, "save-A.json"));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("couch", four_pads_play_a_game_with_one_unplugged_midway,
                      a_pad_acts_only_for_its_own_seat_and_rumbles_when_it_doubts,
                      one_pad_names_a_player_and_is_passed_round, a_pad_names_a_save);
}
