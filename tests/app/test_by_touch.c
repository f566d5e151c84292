/* A touch screen of 1280 x 800 reads everything, and makes no move that was not meant. */
#include "engine/base/hash.h"
#include "src/scenarios/script.h"
#include "src/shell/typing.h"
#include "tests/support/driver.h"
#include "tests/support/moments.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

static App *open_screen(void)
{
    App *app = driver_open();

    SDL_SetWindowSize(app->window, 1280, 800);
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
    app->shell->settings.values[SETTING_TIPS] = false;
    return app;
}

static App *open_table(Moment moment, const char *second)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info(second), seat_info("normal")};
    App *app = open_screen();

    ck_assert(script_play_until(app, (Cast){setup_default(3, MIN_DAYS, 1), seats}, moment));
    script_wait(app, 1);
    app_draw(app);
    return app;
}

static TableScene *table_of(const App *app)
{
    return scene_state(app->shell, &TABLE_SCENE);
}

static unsigned revision(const App *app)
{
    return client_revision(app->shell->room);
}

static HotspotId choice_of_kind(const App *app, int kind)
{
    const Hotspots *hotspots = &app->shell->ui->hotspots;

    for (int i = 0; i < hotspots->count; i++) {
        if (hotspot_kind(hotspots->list[i].id) == kind && hotspots->list[i].role == ROLE_CHOICE) {
            return hotspots->list[i].id;
        }
    }
    ck_abort_msg("there is no choice of kind %d", kind);
    return NO_HOTSPOT;
}

static void hold(App *app, SDL_Point at)
{
    driver_finger(app, SDL_FINGERDOWN, 1, at);
    script_wait(app, 0.5F);
    driver_finger(app, SDL_FINGERUP, 1, at);
}

static void slide(App *app, SDL_Point from, SDL_Point to)
{
    driver_finger(app, SDL_FINGERDOWN, 1, from);
    driver_finger(app, SDL_FINGERMOTION, 1, to);
    driver_finger(app, SDL_FINGERUP, 1, to);
}

static uint64_t words_on_screen(App *app)
{
    const Typesetter *type = &app->shell->ui->type;
    uint64_t hash = HASH_START;

    app_draw(app);
    for (int i = 0; i < type->noted_count; i++) {
        hash = hash_text(hash, type->noted[i].text);
    }
    return hash;
}

static void expect_holding_to_read_as_pointing(Moment moment)
{
    App *app = open_table(moment, "normal");
    const Hotspots all = app->shell->ui->hotspots;
    unsigned before = revision(app);
    uint64_t plain = words_on_screen(app);
    int explained = 0;

    for (int i = 0; i < all.count; i++) {
        hold(app, driver_middle(app, all.list[i].id));
        app->shell->devices.by_touch = false; /* which changes only the name of a gesture */

        uint64_t held = words_on_screen(app);

        driver_mouse(app, SDL_MOUSEMOTION, all.list[i].id);
        ck_assert_msg(words_on_screen(app) == held, "hotspot %#x reads otherwise", all.list[i].id);
        ck_assert(revision(app) == before && scene_is_top(app->shell, &TABLE_SCENE));
        ck_assert_int_eq(table_of(app)->selected, NO_HOTSPOT);
        explained += held != plain;
    }
    ck_assert_int_gt(explained, all.count / 2);
    app_close(app);
}

START_TEST(holding_shows_all_that_pointing_does_and_chooses_nothing)
{
    expect_holding_to_read_as_pointing(late_plan);
    expect_holding_to_read_as_pointing(hiring);
}
END_TEST

START_TEST(a_piece_is_read_by_one_tap_and_chosen_by_the_next)
{
    App *app = open_table(hiring, "normal");
    SDL_Point card = driver_middle(app, choice_of_kind(app, AT_SALOON));
    unsigned before = revision(app);

    driver_tap(app, card);
    ck_assert(screen_says(app, "Tap again"));
    driver_tap(app, driver_middle(app, HOTSPOT(AT_DAY, 0, 0)));
    driver_tap(app, card);
    ck_assert_uint_eq(revision(app), before);
    driver_tap(app, card);
    ck_assert_uint_gt(revision(app), before);
    app_close(app);
}
END_TEST

START_TEST(a_slide_a_palm_and_the_mouse_that_sdl_makes_of_a_finger_choose_nothing)
{
    App *app = open_screen();
    SDL_Point button = driver_middle(app, driver_labelled(app, "title.learn"));

    slide(app, (SDL_Point){5, 5}, button);
    slide(app, button, (SDL_Point){button.x + 40, button.y});
    driver_finger(app, SDL_FINGERDOWN, 1, button);
    driver_finger(app, SDL_FINGERDOWN, 2, button);
    driver_finger(app, SDL_FINGERUP, 2, button);
    driver_finger(app, SDL_FINGERUP, 1, button);
    driver_send(app, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                            SDL_BUTTON_LEFT, .x = button.x, .y = button.y}});
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));

    driver_finger(app, SDL_FINGERDOWN, 1, button); /* a tap may wobble */
    driver_finger(app, SDL_FINGERMOTION, 1, (SDL_Point){button.x + 8, button.y});
    driver_finger(app, SDL_FINGERUP, 1, button);
    ck_assert(scene_is_top(app->shell, &LEARN_SCENE));
    app_close(app);
}
END_TEST

START_TEST(a_button_that_comes_under_a_finger_is_not_pressed)
{
    App *app = open_screen();
    SDL_Point button = driver_middle(app, driver_labelled(app, "title.learn"));

    scene_push(app->shell, &REFERENCE_SCENE);
    driver_finger(app, SDL_FINGERDOWN, 1, button);
    scene_pop(app->shell);
    app_draw(app);
    driver_finger(app, SDL_FINGERUP, 1, button);
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    app_close(app);
}
END_TEST

START_TEST(a_card_is_dragged_to_its_slot_unless_a_second_finger_lands)
{
    App *app = open_table(late_plan, "normal");
    SDL_Point card = driver_middle(app, choice_of_kind(app, AT_HAND_CARD));
    unsigned before = revision(app);

    driver_tap(app, card);

    SDL_Point slot = driver_middle(app, choice_of_kind(app, AT_SLOT));

    driver_finger(app, SDL_FINGERDOWN, 1, card);
    driver_finger(app, SDL_FINGERMOTION, 1, slot);
    driver_finger(app, SDL_FINGERDOWN, 2, card);
    driver_finger(app, SDL_FINGERUP, 1, slot);
    driver_finger(app, SDL_FINGERUP, 2, card);
    ck_assert_uint_eq(revision(app), before);
    slide(app, card, slot);
    ck_assert_uint_gt(revision(app), before);
    app_close(app);
}
END_TEST

START_TEST(two_fingers_pull_a_card_apart)
{
    App *app = open_table(hiring, "normal");
    SDL_Point card = driver_middle(app, choice_of_kind(app, AT_SALOON));
    SDL_Point above = {card.x, card.y - 90};

    driver_finger(app, SDL_FINGERDOWN, 1, card);
    driver_finger(app, SDL_FINGERDOWN, 2, card);
    driver_finger(app, SDL_FINGERMOTION, 1, above);
    driver_finger(app, SDL_FINGERUP, 1, above);
    driver_finger(app, SDL_FINGERUP, 2, above);
    script_wait(app, 1);
    ck_assert_float_eq(table_of(app)->split, 1);
    app_close(app);
}
END_TEST

START_TEST(secrets_show_only_while_a_finger_holds_the_peek_button)
{
    App *app = open_table(late_plan, HUMAN);
    SDL_Point button = driver_middle(app, HOTSPOT(AT_PEEK, 0, 0));

    driver_finger(app, SDL_FINGERDOWN, 1, button);
    script_wait(app, 2);
    ck_assert_int_eq(table_of(app)->peeker, 0);
    driver_finger(app, SDL_FINGERUP, 1, button);
    ck_assert_int_eq(table_of(app)->peeker, NONE);
    app_close(app);
}
END_TEST

START_TEST(a_name_is_typed_on_the_letter_board)
{
    App *app = open_screen();

    driver_choose(app, BY_TOUCH, driver_in_menu(app, &ALONE_SCENE, "title.new"));
    driver_choose(app, BY_TOUCH, driver_labelled(app, "lobby.join"));
    app_tick(app);
    app_draw(app);
    ck_assert(typing_on_board(app->shell));
    for (int letter = 0; letter < 2; letter++) {
        driver_choose(app, BY_TOUCH, app->shell->ui->hotspots.list[letter].id);
    }
    driver_choose(app, BY_TOUCH, driver_labelled(app, "button.done_arranging"));
    ck_assert(!typing_on_board(app->shell) && screen_says(app, "Ab"));
    app_close(app);
}
END_TEST

static bool bot_plans(const Table *table)
{
    return table->active == 1 && table->phase == PHASE_PLAN;
}

START_TEST(the_prompt_speaks_of_the_device_that_was_last_used)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal")};
    const SDL_Point corner = {1, 1};
    App *app = open_table(first_turn, "normal");
    VirtualPad pad = {0};

    virtual_pad_plug_in(app, &pad);
    driver_tap(app, corner);
    ck_assert(screen_says(app, "or tap each"));
    ck_assert(script_play_until(app, (Cast){setup_default(2, MIN_DAYS, 1), seats}, bot_plans));
    ck_assert(screen_says(app, "Tap to hurry"));
    driver_press(app, SDLK_LEFT);
    ck_assert(screen_says(app, "Click or Enter to hurry"));
    app_handle_pad(app, (PadNews){PAD_ACTED, .action = ACTION_LEFT});
    ck_assert(screen_says(app, "Press A to hurry"));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "by touch", holding_shows_all_that_pointing_does_and_chooses_nothing,
        a_piece_is_read_by_one_tap_and_chosen_by_the_next,
        a_slide_a_palm_and_the_mouse_that_sdl_makes_of_a_finger_choose_nothing,
        a_button_that_comes_under_a_finger_is_not_pressed,
        a_card_is_dragged_to_its_slot_unless_a_second_finger_lands, two_fingers_pull_a_card_apart,
        secrets_show_only_while_a_finger_holds_the_peek_button, a_name_is_typed_on_the_letter_board,
        the_prompt_speaks_of_the_device_that_was_last_used);
}
