/* The demo: its captions, its passers-by, and that it leaves no trace. */
#include <dirent.h>

#include "src/scenarios/script.h"
#include "src/scenes/demo.h"
#include "src/scenes/table/guide/parts.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"

enum { MOST_TICKS = 100000 };

static App *open_demo(void)
{
    App *app = driver_open();

    driver_choose(app, BY_MOUSE, driver_in_menu(app, &LEARN_SCENE, "title.demo"));
    ck_assert(demo_is_on(app->shell));
    ck_assert_uint_eq(session_humans(app->host->session), 0);
    return app;
}

static int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    int count = 0;

    ck_assert_ptr_nonnull(listing);
    while (readdir(listing)) {
        count++;
    }
    closedir(listing);
    return count;
}

START_TEST(a_demo_and_its_guest_write_nothing)
{
    const char *home = driver_new_home();

    app_close(driver_open());
    int files = count_files(home);
    App *app = open_demo();

    app->shell->demo.speed = 50;
    ck_assert(script_wait_for(app, &SCORING_SCENE));
    ck_assert(script_wait_for(app, &TABLE_SCENE));
    driver_press(app, SDLK_RETURN);
    ck_assert_uint_eq(session_humans(app->host->session), bit(0));
    driver_play_out(app, BY_MOUSE);
    app_close(app);
    ck_assert_int_eq(count_files(home), files);
}
END_TEST

START_TEST(a_guest_who_walks_away_gives_the_seat_back)
{
    App *app = open_demo();

    driver_choose(app, BY_MOUSE, VOICE_GO);
    script_wait(app, GUEST_IDLE_SECONDS - 1);
    driver_press(app, SDLK_LEFT);
    script_wait(app, GUEST_IDLE_SECONDS - 1);
    ck_assert_uint_eq(session_humans(app->host->session), bit(0));
    script_wait(app, 2);
    ck_assert_uint_eq(session_humans(app->host->session), 0);

    unsigned revision = session_revision(app->host->session);
    script_wait(app, 10);
    ck_assert_uint_gt(session_revision(app->host->session), revision);
    driver_press(app, SDLK_ESCAPE);
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE) && !demo_is_on(app->shell));
    app_close(app);
}
END_TEST

START_TEST(a_menu_left_open_does_not_stop_the_demo_for_good)
{
    App *app = open_demo();

    driver_press(app, SDLK_RETURN);
    driver_press(app, SDLK_ESCAPE);
    ck_assert(scene_is_top(app->shell, &PAUSE_SCENE));
    script_wait(app, GUEST_IDLE_SECONDS + 1);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE) && demo_runs_itself(app->shell));
    app_close(app);
}
END_TEST

START_TEST(a_kept_game_opened_from_the_demo_is_never_given_to_a_bot)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("easy")};
    Setup setup = setup_default(2, 2, 1);
    App *app = open_demo();

    app_deal(app, &setup, seats, GAME_KEPT);
    script_wait(app, GUEST_IDLE_SECONDS + 1);
    ck_assert_uint_eq(session_humans(app->host->session), bit(0));
    app_close(app);
}
END_TEST

START_TEST(captions_fit_in_both_languages)
{
    App *app = open_demo();
    const Commentary *commentary =
        &((TableScene *)scene_state(app->shell, &TABLE_SCENE))->guide->commentary;
    const char *last = NULL;
    int changes = 0;

    app->shell->demo.speed = 6;
    for (int tick = 0; tick < MOST_TICKS && !room_finished_record(app->shell->room); tick++) {
        if (commentary->caption.line != last && scene_is_top(app->shell, &TABLE_SCENE)) {
            last = commentary->caption.line;
            changes++;
            for (Language language = 0; language < language_count(); language++) {
                app->shell->ui->language = language;
                check_voice(app);
            }
        }
        app_tick(app);
    }
    ck_assert_int_ge(changes, 3 * MIN_DAYS * TURNS_PER_DAY); /* one a turn, at the least */
    app_close(app);
}
END_TEST

START_TEST(a_caption_is_the_same_whatever_the_secrets_are)
{
    const SeatInfo seats[] = {seat_info("normal"), seat_info("normal"), seat_info("normal")};
    const char *const names[] = {"first", "second", "third"};
    App *app = driver_open();
    Ui *ui = app->shell->ui;
    Game game;
    int secrets = 0;

    ck_assert(script_play_until(app, (Cast){setup_default(3, 2, 1), seats}, game_over));
    const Record *record = room_finished_record(app->shell->room);
    record_replay(record, 0, &game);
    for (int move = 0; move < record->move_count; move++) {
        static EventLog log;
        game_apply(&game, record->deck, record->moves[move], &log);
        for (const Event *event = log.events; event < log.events + log.count; event++) {
            Event public = event_seen_by(*event, SEAT_ROOM);
            Caption knowing = caption_for(&game.table, record->deck, event);
            Caption blind = caption_for(&game.table, record->deck, &public);
            ck_assert_pstr_eq(knowing.line, blind.line);
            if (knowing.line && event->private_to) {
                ui_begin(ui, 0);
                ck_assert_str_eq(caption_words(ui, record->deck, names, knowing),
                                 caption_words(ui, record->deck, names, blind));
                secrets++;
            }
        }
    }
    ck_assert_int_ge(secrets, 3 * MIN_DAYS * TURNS_PER_DAY);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "demo", a_demo_and_its_guest_write_nothing, a_guest_who_walks_away_gives_the_seat_back,
        a_kept_game_opened_from_the_demo_is_never_given_to_a_bot,
        a_menu_left_open_does_not_stop_the_demo_for_good, captions_fit_in_both_languages,
        a_caption_is_the_same_whatever_the_secrets_are);
}
