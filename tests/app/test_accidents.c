/* No gesture makes a move that was not meant, and every key works under any layout. */
#include "engine/base/hash.h"
#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = hash_number(hash, ((const unsigned char *)bytes)[i]);
    }
    return hash;
}

/* Which screen is up, in which game, and how far that has got. */
static uint64_t whereabouts(const App *app)
{
    const Shell *shell = app->shell;
    Progress progress = client_progress(shell->room);
    const uint64_t facts[] = {(uintptr_t)shell->scenes.top->scene, progress.game, progress.revision,
                              shell->quit, shell->devices.key_mode};

    return hash_bytes(HASH_START, facts, sizeof facts);
}

/* That, and all else that a press could change. */
static uint64_t fingerprint(const App *app)
{
    const OpenScene *top = app->shell->scenes.top;
    Seating seating = client_seating(app->shell->room);
    uint64_t hash = hash_bytes(whereabouts(app), top->state, top->scene->state_size);

    hash = hash_bytes(hash, &app->shell->settings, sizeof app->shell->settings);
    return hash_bytes(hash, &seating, sizeof seating);
}

static SDL_Event click_on(App *app, const Hotspot *hotspot)
{
    SDL_Rect at = canvas_to_window(app->shell->ui->canvas, hotspot->rect);

    return (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .x = at.x + at.w / 2, .y = at.y + at.h / 2}};
}

static SDL_Event key_down(SDL_Keycode key, Uint16 held)
{
    return (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_GetScancodeFromKey(key), key, held}}};
}

static void pass_time(App *app, int ticks)
{
    script_wait(app, ticks * TICK_SECONDS);
    app_draw(app);
}

/* Returns the fingerprint that the second press left, less the one that it met. */
static uint64_t press_twice(App *app, SDL_Event press, int gap)
{
    driver_send(app, press);
    pass_time(app, gap);
    uint64_t once = fingerprint(app);

    app_handle_event(app, &press);
    return fingerprint(app) - once;
}

static void set_scene(App *app, const char *name)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("easy"), seat_info("easy")};
    Setup setup = setup_default(SDL_arraysize(seats), MIN_DAYS, 1);
    Error error;

    phones_turn_off(app->shell->phones);
    app->shell->quit = false;
    app->shell->settings = settings_default();
    shell_apply_settings(app->shell);
    ck_assert_msg(scenario_play(app, name, &setup, seats, &error), "%s", error.text);
    app_draw(app);
}

static App *open_scene(const char *name)
{
    App *app = driver_launch((AppConfig){640, 360, .no_storage = true, .language = LANGUAGE_EN});

    app->shell->ui->canvas->synchronous = true;
    set_scene(app, name);
    return app;
}

/* Many scenarios are pages of one screen. Only the table's choices differ from one to the next. */
static bool is_new(const Scene *scene, const Hotspot *hotspot)
{
    static uint64_t met[4096];
    static int count;
    uint64_t key = hash_number((uintptr_t)scene, hotspot->id);

    for (int i = 0; i < count; i++) {
        if (met[i] == key) {
            return scene == &TABLE_SCENE && hotspot->role == ROLE_CHOICE;
        }
    }
    met[count++] = key;
    return true;
}

/* The mouse and the keyboard take turns, as do quick and slow presses, and the speeds. */
static int press_everything_twice(App *app, const char *name, int pressed)
{
    Hotspots *live = &app->shell->ui->hotspots;
    uint64_t staged = whereabouts(app);
    const Hotspots listed = *live;
    const Scene *scene = app->shell->scenes.top->scene;

    for (const Hotspot *hotspot = listed.list; hotspot < listed.list + listed.count; hotspot++) {
        if ((hotspot->role != ROLE_CHOICE && hotspot->role != ROLE_ASIDE) ||
            !is_new(scene, hotspot)) {
            continue;
        }
        if (whereabouts(app) != staged || !hotspots_find(live, hotspot->id)) {
            set_scene(app, name);
            staged = whereabouts(app);
        }
        bool by_key = ++pressed % 2 && hotspot->role == ROLE_CHOICE;

        app->shell->settings.values[SETTING_SPEED] = pressed % 3 ? 400 : 50;
        live->hot = hotspot->id;
        live->by_pointer = false;
        ck_assert_msg(press_twice(app, by_key ? key_down(SDLK_RETURN, 0) : click_on(app, hotspot),
                                  pressed % 4 < 2 ? 4 : 22) == 0,
                      "in %s, a second press of %#x acts", name, hotspot->id);
    }
    return pressed;
}

START_TEST(a_double_press_of_any_choice_in_any_scene_acts_once)
{
    App *app = open_scene("title");
    int pressed = 0;

    for (int i = 0; scenario_name(i); i++) {
        set_scene(app, scenario_name(i));
        pressed = press_everything_twice(app, scenario_name(i), pressed);
    }
    ck_assert_int_gt(pressed, 400);
    app_close(app);
}
END_TEST

START_TEST(a_press_after_a_pause_is_meant)
{
    App *app = open_scene("table");

    ck_assert(press_twice(app, key_down(SDLK_ESCAPE, 0), 4) == 0);
    ck_assert(press_twice(app, key_down(SDLK_ESCAPE, 0), 40) != 0);
    app_close(app);
}
END_TEST

static void press_away(App *app, SDL_Event press, int times)
{
    if (press.type == SDL_MOUSEBUTTONDOWN) {
        driver_send(app, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = press.button.x,
                                                .y = press.button.y}});
    }
    app->shell->devices.presses.fresh_until = 0;
    for (int i = 0; i < times; i++) {
        app_handle_event(app, &press);
        pass_time(app, 10);
    }
}

static int count_answers(const App *app)
{
    return driver_count_events(app, EVENT_LET_GO, 0) + driver_count_events(app, EVENT_DOUBTED, 0);
}

START_TEST(pressing_away_hurries_the_bots_and_stops_at_the_next_choice)
{
    App *app = open_scene("last-call");
    const Table *table = client_table(app->shell->room);
    int answers = count_answers(app), cards = driver_count_events(app, EVENT_CARD_PLAYED, 0);

    driver_press(app, SDLK_DOWN);
    press_away(app, key_down(SDLK_RETURN, 0), 100);
    ck_assert_int_eq(count_answers(app), answers + 1);
    ck_assert_int_eq(driver_count_events(app, EVENT_CARD_PLAYED, 0), cards);
    ck_assert(has_bit(table_awaited(table), 0));
    app_close(app);
}
END_TEST

START_TEST(pressing_away_at_a_stepper_steps)
{
    App *app = open_scene("settings");
    int speed = shell_setting(app->shell, SETTING_SPEED);

    app->shell->ui->type.noting = true;
    HotspotId faster =
        HOTSPOT(hotspot_kind(driver_stepper(app, "unit.language", 1)), SETTING_SPEED, 1);

    press_away(app, click_on(app, hotspots_find(&app->shell->ui->hotspots, faster)), 5);
    ck_assert_int_eq(shell_setting(app->shell, SETTING_SPEED),
                     speed + 4 * setting_info(SETTING_SPEED)->step);
    app_close(app);
}
END_TEST

static bool rival_is_hiring(const Table *table)
{
    return table->phase == PHASE_HIRE && table->active == 1 && table->turns_played < 2;
}

/* The rival's last move is still being shown, though the game is already at the last call. */
static App *open_before_last_call(void)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("easy")};
    App *app = open_scene("title");

    ck_assert(
        script_play_until(app, (Cast){setup_default(2, MIN_DAYS, 1), seats}, rival_is_hiring));
    while (client_table(app->shell->room)->phase != PHASE_LAST_CALL) {
        script_play_one(app);
    }
    pass_time(app, 1);
    return app;
}

START_TEST(the_press_that_ends_an_animation_does_nothing_else)
{
    App *app = open_before_last_call();
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    int answers = count_answers(app);

    ck_assert(!flow_at_rest(app->shell, table));
    driver_press(app, SDLK_RIGHT);
    driver_press(app, SDLK_RETURN);
    ck_assert(flow_at_rest(app->shell, table));
    ck_assert_int_eq(count_answers(app), answers);
    app_close(app);
}
END_TEST

START_TEST(a_press_that_comes_just_as_the_animation_ends_by_itself_chooses_nothing)
{
    App *app = open_before_last_call();
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    SDL_Event enter = key_down(SDLK_RETURN, 0);
    int answers = count_answers(app);

    app->shell->ui->hotspots.by_pointer = false;
    while (!flow_at_rest(app->shell, table)) {
        pass_time(app, 1);
    }
    app_handle_event(app, &enter);
    ck_assert_int_eq(count_answers(app), answers);
    pass_time(app, 120);
    app_handle_event(app, &enter);
    ck_assert_int_eq(count_answers(app), answers + 1);
    app_close(app);
}
END_TEST

START_TEST(a_pad_pressed_twice_acts_once)
{
    App *app = open_scene("title");
    VirtualPad pad = {0};

    app_tick(app);
    virtual_pad_plug_in(app, &pad);
    for (int i = 0; i < 2; i++) {
        app_handle_pad(app, (PadNews){PAD_ACTED, .action = ACTION_HELP});
        pass_time(app, 5);
    }
    ck_assert(scene_is_top(app->shell, &REFERENCE_SCENE));
    app_close(app);
}
END_TEST

START_TEST(a_key_held_with_a_modifier_is_a_shortcut_or_nothing)
{
    static const Uint16 modifiers[] = {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI};
    App *app = open_scene("last-call");
    uint64_t before = fingerprint(app);

    for (size_t i = 0; i < SDL_arraysize(modifiers); i++) {
        for (Action action = 0; action < KEYED_ACTIONS; action++) {
            SDL_Keycode key = app->shell->settings.keymap.keys[action];

            if (key != SDLK_q && key != SDLK_RETURN) {
                driver_send(app, key_down(key, modifiers[i]));
            }
        }
    }
    ck_assert(fingerprint(app) == before);
    driver_send(app, key_down(SDLK_RETURN, KMOD_LALT));
    ck_assert(shell_setting(app->shell, SETTING_FULLSCREEN));
    driver_send(app, key_down(SDLK_s, KMOD_LCTRL));
    ck_assert(scene_is_top(app->shell, &SAVES_SCENE));
    driver_send(app, key_down(SDLK_q, KMOD_LCTRL));
    ck_assert(app->shell->quit);
    app_close(app);
}
END_TEST

START_TEST(ctrl_z_undoes_where_z_would_doubt)
{
    App *app = open_scene("table");
    const Table *table = client_table(app->shell->room);

    host_give_to_person(app->host, 2);
    script_play_one(app);
    script_wait(app, 1.5F);
    ck_assert_int_ne(table->turn.slot, 0);
    driver_send(app, key_down(SDLK_z, KMOD_LCTRL));
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    app_close(app);
}
END_TEST

/* The letters of three layouts, from the place of A in QWERTY to that of Z. */
static SDL_Keycode printed(const wchar_t *letters, SDL_Scancode place)
{
    return place <= SDL_SCANCODE_Z ? (SDL_Keycode)letters[place - SDL_SCANCODE_A]
                                   : SDL_GetKeyFromScancode(place);
}

static SDL_Keycode russian(SDL_Scancode place)
{
    return printed(L"фисвуапршолдьтщзйкыегмцчня", place);
}

static SDL_Keycode french(SDL_Scancode place)
{
    return printed(L"qbcdefghijkl,noparstuvzxyw", place);
}

static SDL_Keycode dvorak(SDL_Scancode place)
{
    return printed(L"axje.uidchtnmbrl'poygk,qf;", place);
}

START_TEST(every_action_has_its_own_key_and_the_doubts_have_the_corners_under_any_layout)
{
    static const SDL_Scancode corners[] = {SDL_SCANCODE_Q, SDL_SCANCODE_P, SDL_SCANCODE_Z,
                                           SDL_SCANCODE_M};
    static const struct {
        Layout layout;
        const char *first_doubt, *undo;
    } cases[] = {{russian, "Й", "Г"}, {french, "A", "U"}, {dvorak, "'", "U"}};
    App *app = open_scene("last-call");
    Keymap *keymap = &app->shell->settings.keymap;

    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        set_scene(app, "last-call");
        keymap_place(keymap, cases[i].layout);
        for (Action action = 0; action < KEYED_ACTIONS; action++) {
            ck_assert_int_eq(keymap_action(keymap, (SDL_Keysym){keymap->places[action]}), action);
        }
        ck_assert_mem_eq(keymap->places + ACTION_DOUBT, corners, sizeof corners);
        ck_assert_str_eq(key_label(app->shell, ACTION_DOUBT), cases[i].first_doubt);
        ck_assert_str_eq(key_label(app->shell, ACTION_UNDO), cases[i].undo);
        int doubts = driver_count_events(app, EVENT_DOUBTED, 0);

        driver_send(
            app, (SDL_Event){.key = {SDL_KEYDOWN,
                                     .keysym = {SDL_SCANCODE_Q, cases[i].layout(SDL_SCANCODE_Q)}}});
        ck_assert_int_eq(driver_count_events(app, EVENT_DOUBTED, 0), doubts + 1);
    }
    app_close(app);
}
END_TEST

START_TEST(a_modifier_that_is_bound_as_a_game_key_is_no_modifier)
{
    App *app = open_scene("table");

    ck_assert(keymap_bind(&app->shell->settings.keymap, ACTION_PEEK, "Left Ctrl"));
    driver_send(app, key_down(SDLK_ESCAPE, KMOD_LCTRL));
    ck_assert(scene_is_top(app->shell, &PAUSE_SCENE));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "accidents", a_press_after_a_pause_is_meant,
        pressing_away_hurries_the_bots_and_stops_at_the_next_choice,
        pressing_away_at_a_stepper_steps, the_press_that_ends_an_animation_does_nothing_else,
        a_press_that_comes_just_as_the_animation_ends_by_itself_chooses_nothing,
        a_pad_pressed_twice_acts_once, a_key_held_with_a_modifier_is_a_shortcut_or_nothing,
        ctrl_z_undoes_where_z_would_doubt,
        every_action_has_its_own_key_and_the_doubts_have_the_corners_under_any_layout,
        a_modifier_that_is_bound_as_a_game_key_is_no_modifier,
        a_double_press_of_any_choice_in_any_scene_acts_once);
}
