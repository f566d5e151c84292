/* What can be read from the table: the discard pile, the log, and both sides of the reference card.
 */
#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

static const HotspotId PILE = HOTSPOT(AT_SALOON, TOP_DISCARD, 0);

static App *open_scenario(const char *name, int humans)
{
    SeatInfo seats[MAX_PLAYERS];
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, 1);
    App *app = driver_open();
    Error error;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = seat_info(seat < humans ? HUMAN : "normal");
    }
    ck_assert_msg(scenario_play(app, name, &setup, seats, &error), "%s", error.text);
    return app;
}

static void turn_wheel(App *app, int by)
{
    driver_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = by}});
    script_wait(app, 1);
}

static void expect_pile_open_and_close_it(App *app)
{
    ck_assert(scene_is_top(app->shell, &DISCARDS_SCENE));
    script_wait(app, 1);
    driver_press(app, SDLK_ESCAPE);
    script_wait(app, 1);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
}

START_TEST(the_pile_opens_by_mouse_keyboard_and_pad)
{
    App *app = open_scenario("table", 1);
    unsigned revision = client_revision(app->shell->room);
    VirtualPad pad;

    driver_choose(app, BY_MOUSE, PILE);
    expect_pile_open_and_close_it(app);
    driver_press(app, SDLK_TAB);
    driver_choose(app, BY_KEYBOARD, PILE);
    expect_pile_open_and_close_it(app);
    script_point_away(app);
    virtual_pad_plug_in(app, &pad);
    virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    virtual_pad_choose(app, &pad, PILE);
    expect_pile_open_and_close_it(app);
    ck_assert_uint_eq(client_revision(app->shell->room), revision);
    virtual_pad_unplug(app, &pad);
    app_close(app);
}
END_TEST

START_TEST(every_discard_is_on_one_of_the_pages)
{
    App *app = open_scenario("discards", 1);
    const Table *table = client_table(app->shell->room);
    const Deck *deck = client_deck(app->shell->room);
    int turns = 0;

    for (int i = table->discard_count - 1; i >= 0; i--) {
        const char *job = deck->jobs[table->discards[i].job].face.name.in[LANGUAGE_EN];
        if (!screen_says(app, job)) {
            turn_wheel(app, -1);
            turns++;
        }
        ck_assert_msg(screen_says(app, job), "%s is not shown", job);
    }
    ck_assert_int_eq(turns, 1);
    app_close(app);
}
END_TEST

/* Returns whether any page says the words. */
static bool read_back_to_the_first_turn(App *app, const char *words)
{
    const Typesetter *type = &app->shell->ui->type;
    bool found = false;

    for (uint64_t last_page = 0; screen_hash(app) != last_page; turn_wheel(app, 1)) {
        last_page = screen_hash(app);
        found |= screen_says(app, words);
        for (int i = 0; i < type->noted_count; i++) {
            ck_assert_msg(!type->noted[i].overflows && !strstr(type->noted[i].text, "…"), "%s",
                          type->noted[i].text);
        }
    }
    ck_assert(screen_says(app, "Day 1, turn 1"));
    return found;
}

START_TEST(the_log_cuts_no_line_and_tells_secrets_only_to_a_lone_player)
{
    for (int humans = 1; humans <= 2; humans++) {
        App *app = open_scenario("log", humans);

        ck_assert_int_eq(read_back_to_the_first_turn(app, "playing the"), humans == 1);
        app_close(app);
    }
}
END_TEST

START_TEST(the_reference_card_turns_over)
{
    App *app = open_scenario("reference", 1);

    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "reference.to_back"));
    ck_assert(screen_says(app, "The deck cycle") && screen_says(app, "Henchman"));
    script_wait(app, 1);
    driver_choose(app, BY_MOUSE, driver_labelled(app, "reference.to_front"));
    ck_assert(screen_says(app, "1. Plan"));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("overlays", the_pile_opens_by_mouse_keyboard_and_pad,
                      every_discard_is_on_one_of_the_pages,
                      the_log_cuts_no_line_and_tells_secrets_only_to_a_lone_player,
                      the_reference_card_turns_over);
}
