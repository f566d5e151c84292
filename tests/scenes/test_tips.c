/* One-time tips: when they come, that they come once, and their file. */
#include "src/scenarios/script.h"
#include "src/scenes/table/guide/parts.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"

static bool first_plan(const Table *table)
{
    return table->active == 0 && table->phase == PHASE_PLAN;
}

/* A kept game, at the first turn of its one human. */
static Tips *sit_down(App *app)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal")};

    ck_assert(script_play_until(app, (Cast){setup_default(2, 2, 1), seats}, first_plan));
    host_set_kind(app->host, GAME_KEPT);
    app_tick(app);
    app_draw(app);
    return &((TableScene *)scene_state(app->shell, &TABLE_SCENE))->guide->tips;
}

static bool shows(const Tips *tips, TipTopic topic)
{
    return tips->showing && tips->topic == topic;
}

START_TEST(a_tip_that_was_read_never_comes_again)
{
    App *app = driver_open();

    ck_assert(shows(sit_down(app), TOPIC_PLAN));
    ck_assert(shows(sit_down(app), TOPIC_PLAN)); /* there was no time to read it */
    script_wait(app, 3);
    app_close(app);

    app = driver_open();
    ck_assert(!shows(sit_down(app), TOPIC_PLAN));
    app_close(app);
}
END_TEST

START_TEST(a_tip_takes_no_focus_and_can_be_closed_or_switched_off)
{
    App *app = driver_open();
    const Tips *tips = sit_down(app);

    driver_press(app, SDLK_RETURN);
    ck_assert_int_eq(hotspot_kind(((TableScene *)scene_state(app->shell, &TABLE_SCENE))->selected),
                     AT_HAND_CARD);
    driver_choose(app, BY_MOUSE, VOICE_CLOSE);
    app_tick(app);
    ck_assert(!tips->showing);
    ck_assert_uint_eq(tips->seen, bit(TOPIC_PLAN));
    app_close(app);

    driver_new_home();
    app = driver_open();
    shell_step_setting(app->shell, SETTING_TIPS, 1);
    ck_assert(!sit_down(app)->showing);
    app_close(app);
}
END_TEST

START_TEST(a_tip_waits_under_the_focus_and_closes_without_a_move)
{
    App *app = driver_open();
    const Tips *tips = sit_down(app);
    unsigned revision = session_revision(app->host->session);
    Action route[MAX_HOTSPOTS];

    for (int i = 0, steps = driver_route(app, VOICE_CLOSE, route); i < steps; i++) {
        driver_press(app, app->shell->settings.keymap.keys[route[i]]);
    }
    script_wait(app, 60);
    ck_assert(shows(tips, TOPIC_PLAN));
    driver_press(app, SDLK_RETURN);
    ck_assert(!tips->showing);
    ck_assert_uint_eq(session_revision(app->host->session), revision);
    ck_assert_int_eq(((TableScene *)scene_state(app->shell, &TABLE_SCENE))->selected, NO_HOTSPOT);
    app_close(app);
}
END_TEST

START_TEST(the_focus_does_not_fall_to_a_tip_when_there_is_nothing_to_choose)
{
    App *app = driver_open();
    const Tips *tips = sit_down(app);

    script_play_one(app); /* the table has yet to show it */
    app_draw(app);
    ck_assert_ptr_nonnull(hotspots_find(&app->shell->ui->hotspots, VOICE_CLOSE));
    ck_assert_int_eq(app->shell->ui->hotspots.hot, NO_HOTSPOT);
    driver_press(app, SDLK_RETURN);
    ck_assert(tips->showing);
    app_close(app);
}
END_TEST

START_TEST(every_tip_fits_in_both_languages)
{
    App *app = driver_open();
    Tips *tips = sit_down(app);

    for (Language language = 0; language < language_count(); language++) {
        app->shell->ui->language = language;
        for (tips->topic = 0; tips->topic < TOPIC_COUNT; tips->topic++) {
            check_voice(app);
            app->shell->devices.by_touch = true;
            check_voice(app);
            app->shell->devices.by_touch = false;
        }
    }
    app_close(app);
}
END_TEST

START_TEST(no_tip_names_a_key_to_a_finger)
{
    App *app = driver_open();
    Tips *tips = sit_down(app);
    int naming[2] = {0};

    for (tips->topic = 0; tips->topic < TOPIC_COUNT; tips->topic++) {
        for (int by_touch = 0; by_touch < 2; by_touch++) {
            app->shell->devices.by_touch = by_touch;
            check_voice(app);
            naming[by_touch] +=
                screen_says(app, "F1") || screen_says(app, "Space") || screen_says(app, "Tab ");
        }
    }
    ck_assert_int_eq(naming[false], 4);
    ck_assert_int_eq(naming[true], 0);
    app_close(app);
}
END_TEST

static TopicSet topics_met;
static const Deck *deck_played;

static bool note_topics(const Table *table)
{
    topics_met |= topics_at_hand(table, deck_played, bit(0) | bit(1));
    return (topics_met | bit(TOPIC_SEAT)) == bit(TOPIC_COUNT) - 1;
}

START_TEST(every_tip_comes_up_in_real_games)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info(HUMAN)};
    App *app = driver_open();

    deck_played = app->host->deck;
    ck_assert_msg(script_play_until(app, (Cast){setup_default(2, 3, 1), seats}, note_topics),
                  "only %#x came up", topics_met);
    app_close(app);
}
END_TEST

static bool parse(const char *text, TopicSet *seen)
{
    Error error;
    Reader reader = {.origin = text ? TIPS_FILE : TEST_FIXTURES "/" TIPS_FILE, .error = &error};
    json_t *json = text ? read_json_text(&reader, text, strlen(text)) : read_json_file(&reader);

    tips_parse(&reader, json, seen);
    json_decref(json);
    return !reader.failed;
}

START_TEST(the_tips_file_opens_and_a_bad_one_changes_nothing)
{
    TopicSet seen = 0;

    ck_assert(parse(NULL, &seen));
    ck_assert(!parse("{\"version\": 2, \"seen\": []}", &seen));
    ck_assert(!parse("{\"version\": 1, \"seen\": [\"hire\", 3]}", &seen));
    ck_assert(!parse("{\"version\": 1}", &seen));
    ck_assert(!parse("[]", &seen));
    ck_assert_uint_eq(seen, bit(TOPIC_PLAN) | bit(TOPIC_PUT_BACK));
}
END_TEST

int main(void)
{
    return DRIVER_RUN("tips", a_tip_that_was_read_never_comes_again,
                      a_tip_takes_no_focus_and_can_be_closed_or_switched_off,
                      a_tip_waits_under_the_focus_and_closes_without_a_move,
                      the_focus_does_not_fall_to_a_tip_when_there_is_nothing_to_choose,
                      every_tip_fits_in_both_languages, no_tip_names_a_key_to_a_finger,
                      every_tip_comes_up_in_real_games,
                      the_tips_file_opens_and_a_bad_one_changes_nothing);
}
