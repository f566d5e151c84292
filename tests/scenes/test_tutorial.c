/* The tutorial: its story holds in the real game, and it can be played to the end. */
#include <inttypes.h>

#include "src/host/lesson/deal.h"
#include "src/scenarios/script.h"
#include "src/scenes/table/guide/parts.h"
#include "src/scenes/trail/trail_scenes.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"

enum { SEEDS_TO_TRY = 20000000, MOST_TICKS = 60000 };

static bool has_job(const Deck *deck, Scoundrel scoundrel, const char *id)
{
    return scoundrel.job == deck_find_job(deck, id);
}

/* Whether every move is legal with this seed, and the pupil ends with what the lines promise. */
static bool lesson_fits(const Deck *deck, uint64_t seed)
{
    static EventLog log;
    Setup setup = lesson_setup();
    Game game;
    View view;

    setup.seed = seed;
    game_start(&game, deck, &setup, &log);
    for (const Beat *beat = LESSON; beat < LESSON + LESSON_LENGTH; beat++) {
        if (beat->kind != BEAT_READ && game_apply(&game, deck, beat->move, &log) != REFUSAL_NONE) {
            return false;
        }
    }
    game_view(&game, PUPIL, &view);

    const Player *pupil = &view.table.players[PUPIL];
    return has_job(deck, pupil->crew[0], "pickpocket") &&
           has_job(deck, pupil->crew[1], "foreman") && scoundrel_tech(deck, pupil->crew[2]) > 0 &&
           strcmp(deck->pieces[view.pieces[lowest_bit(pupil->safes)]].id, "time-engine") == 0;
}

START_TEST(the_seed_deals_the_game_that_the_lesson_describes)
{
    Error error;
    Deck *deck = lesson_deck(&error);

    ck_assert_msg(deck, "%s", error.text);
    if (!lesson_fits(deck, lesson_setup().seed)) {
        uint64_t seed = 0;
        while (seed < SEEDS_TO_TRY && !lesson_fits(deck, seed)) {
            seed++;
        }
        ck_assert_msg(seed < SEEDS_TO_TRY, "no seed fits the lesson's moves");
        ck_abort_msg("the lesson's seed no longer fits, but %" PRIu64 " does", seed);
    }
    deck_free(deck);
}
END_TEST

static TableScene *open_tutorial(App *app, Device device)
{
    driver_choose(app, device, driver_in_menu(app, &LEARN_SCENE, "title.tutorial"));
    return scene_state(app->shell, &TABLE_SCENE);
}

/* The one thing on the screen to choose, apart from a card that is already picked up. */
static HotspotId only_choice(App *app, const TableScene *table)
{
    const Hotspots *hotspots = &app->shell->ui->hotspots;
    HotspotId choice = NO_HOTSPOT;

    app_draw(app);
    for (const Hotspot *hotspot = hotspots->list; hotspot < hotspots->list + hotspots->count;
         hotspot++) {
        if (hotspot->role == ROLE_CHOICE && hotspot->id != table->selected &&
            hotspot->id != choice) {
            ck_assert_int_eq(choice, NO_HOTSPOT);
            choice = hotspot->id;
        }
    }
    return choice;
}

/* Plays until the lesson waits at a line or, for NULL, is over. Returns the showdowns seen. */
static int follow(App *app, const TableScene *table, Device device, const char *line)
{
    int showdowns = 0;

    for (int tick = 0; tick < MOST_TICKS && !tutorial_is_over(table); tick++) {
        HotspotId hotspot = tutorial_awaited_hotspot(app->shell, table);
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            script_wait(app, 10);
            driver_choose(app, device, driver_labelled(app, "menu.continue"));
            showdowns++;
        } else if (hotspot != NO_HOTSPOT) {
            if (line && strcmp(table->guide->tutorial.said->line, line) == 0) {
                break;
            }
            check_voice(app);
            ck_assert_int_eq(only_choice(app, table), hotspot);
            driver_choose(app, device, hotspot);
        }
        app_tick(app);
    }
    return showdowns;
}

static void play_through(Device device, Language language)
{
    App *app = driver_open();
    const TableScene *table = open_tutorial(app, device);
    View view;

    app->shell->ui->language = language;
    ck_assert_int_eq(follow(app, table, device, NULL), 1);
    ck_assert(scene_is_top(app->shell, &FAREWELL_SCENE));
    session_view(app->host->session, PUPIL, &view);

    Score score = view_score(&view, session_deck(app->host->session), PUPIL);
    ck_assert_int_eq(score.safes, 10);
    ck_assert_int_eq(score.marks, 0); /* the mark was a lie */
    ck_assert_int_eq(score.reputation, 2);
    ck_assert_int_eq(view.table.players[RIVAL].reputation, -1);
    ck_assert_int_eq(driver_count_events(app, EVENT_VERDICT, PUPIL),
                     1); /* the 5, and not the bluff */
    ck_assert_int_eq(driver_count_events(app, EVENT_DOUBT_WON, PUPIL), 1);
    ck_assert_int_eq(driver_count_events(app, EVENT_DOUBT_LOST, RIVAL), 1);
    ck_assert(!store_has(&app->store, AUTOSAVE));

    driver_choose(app, device, driver_labelled(app, "lesson.play"));
    ck_assert(scene_is_top(app->shell, &TRAIL_SCENE));
    driver_choose(app, device, driver_labelled(app, "stop.sixth-slot.name"));
    driver_choose(app, device, driver_labelled(app, "menu.continue"));
    driver_choose(app, device, STOP_PLAY);
    table = scene_state(app->shell, &TABLE_SCENE);
    ck_assert(app->host->kind == GAME_KEPT);
    ck_assert_uint_eq(table->guide->tips.seen, topics_in_tutorial());
    app_close(app);
}

START_TEST(the_tutorial_plays_to_its_end_by_mouse_in_english)
{
    play_through(BY_MOUSE, LANGUAGE_EN);
}
END_TEST

START_TEST(the_tutorial_plays_to_its_end_by_keyboard_in_chinese)
{
    play_through(BY_KEYBOARD, LANGUAGE_ZH);
}
END_TEST

START_TEST(undo_stray_doubts_and_the_timer_cannot_derail_the_lesson)
{
    App *app = driver_open();
    const TableScene *table = open_tutorial(app, BY_MOUSE);
    const SDL_Keycode *keys = app->shell->settings.keymap.keys;

    app->shell->settings.values[SETTING_TIMER] = 5;
    follow(app, table, BY_MOUSE, "hire");
    unsigned revision = session_revision(app->host->session);
    ck_assert(choices_can_undo(app->shell));
    driver_press(app, keys[ACTION_UNDO]);
    driver_choose(app, BY_MOUSE, HOTSPOT(AT_TOOL, TOOL_UNDO, 0));
    driver_choose(app, BY_MOUSE, HOTSPOT(AT_SHERIFF, 0, 0));
    ck_assert_uint_eq(session_revision(app->host->session), revision);

    follow(app, table, BY_MOUSE, "let_go");
    revision = session_revision(app->host->session);
    driver_press(app, keys[ACTION_DOUBT]);
    script_wait(app, 10);
    ck_assert_uint_eq(session_revision(app->host->session), revision);
    app_close(app);
}
END_TEST

START_TEST(the_tutorial_can_be_left_and_keeps_the_game_in_progress)
{
    App *app = driver_open();

    driver_choose(app, BY_MOUSE, driver_in_menu(app, &ALONE_SCENE, "title.quick"));
    char *before = session_to_text(app->host->session);
    scene_switch(app->shell, &TITLE_SCENE);
    follow(app, open_tutorial(app, BY_KEYBOARD), BY_KEYBOARD, "hire");
    driver_press(app, SDLK_ESCAPE);
    driver_choose(app, BY_KEYBOARD, driver_labelled(app, "lesson.resume"));
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    driver_choose(app, BY_MOUSE, VOICE_CLOSE);
    driver_choose(app, BY_MOUSE, driver_labelled(app, "menu.to_title"));
    driver_choose(app, BY_MOUSE, driver_labelled(app, "menu.continue"));

    char *after = session_to_text(app->host->session);
    ck_assert(strcmp(before, after) == 0);
    ck_assert(!store_has(&app->store, TIPS_FILE));
    free(before);
    free(after);
    app_close(app);
}
END_TEST

START_TEST(the_lesson_asks_for_a_drag_and_answers_a_click_on_the_wrong_card)
{
    App *app = driver_open();
    const TableScene *table = open_tutorial(app, BY_MOUSE);

    follow(app, table, BY_MOUSE, "plan");
    ck_assert(screen_says(app, "Drag the 3"));
    ck_assert(script_click(app, HOTSPOT(AT_HAND_CARD, 0, 0)));
    script_wait(app, 1);
    ck_assert(screen_says(app, "follow the arrow"));
    ck_assert_int_eq(table->selected, NO_HOTSPOT);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("tutorial", the_lesson_asks_for_a_drag_and_answers_a_click_on_the_wrong_card,
                      the_seed_deals_the_game_that_the_lesson_describes,
                      the_tutorial_plays_to_its_end_by_mouse_in_english,
                      the_tutorial_plays_to_its_end_by_keyboard_in_chinese,
                      undo_stray_doubts_and_the_timer_cannot_derail_the_lesson,
                      the_tutorial_can_be_left_and_keeps_the_game_in_progress);
}
