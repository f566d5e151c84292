/* Named saves and finished games, in a real data folder. */
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

#include "src/scenes/ending/replay.h"
#include "src/scenes/saves/saves_scene.h"
#include "src/store/game_id.h"
#include "src/store/save_files.h"
#include "tests/support/blank_pictures.h"
#include "tests/support/files.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"

enum { EARLY = 24, LATE = 120 };

static SaveList *open_saves(App *app)
{
    scene_push(app->shell, &SAVES_SCENE);
    app_draw(app);
    return saves_on_show(app->shell);
}

static SaveList *pause_and_open_saves(App *app, int moves)
{
    app_resume(app, known_session(moves), GAME_KEPT);
    scene_push(app->shell, &PAUSE_SCENE);
    return open_saves(app);
}

static HotspotId row_of(App *app, const char *name)
{
    return HOTSPOT(SAVES_ROW, saves_find(saves_on_show(app->shell), name), 0);
}

static void save_as(App *app, const char *name)
{
    driver_choose(app, BY_MOUSE, SAVES_NAME);
    driver_type(app, name);
    driver_press(app, SDLK_RETURN);
    driver_press(app, SDLK_RETURN);
}

START_TEST(the_default_name_needs_no_typing_and_replaces_nothing)
{
    App *app = driver_open();
    const SaveList *list = pause_and_open_saves(app, EARLY);

    driver_choose(app, BY_KEYBOARD, SAVES_SAVE);
    driver_choose(app, BY_KEYBOARD, SAVES_SAVE);
    ck_assert_int_ge(saves_find(list, "Day 1, turn 2"), 0);
    ck_assert_int_ge(saves_find(list, "Day 1, turn 2 (2)"), 0);
    app_close(app);
}
END_TEST

START_TEST(a_save_is_loaded_only_once_the_game_under_way_is_given_up)
{
    App *app = driver_open();

    pause_and_open_saves(app, EARLY);
    int events = session_event_count(app->host->session);
    save_as(app, "周五");
    pause_and_open_saves(app, LATE);
    driver_choose(app, BY_KEYBOARD, row_of(app, "周五"));
    driver_press(app, SDLK_RETURN);
    ck_assert_int_gt(session_event_count(app->host->session), events);
    driver_choose(app, BY_KEYBOARD, SAVES_YES);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(session_event_count(app->host->session), events);
    app_close(app);
}
END_TEST

START_TEST(replacing_and_deleting_wait_for_a_yes)
{
    App *app = driver_open();

    pause_and_open_saves(app, EARLY);
    save_as(app, "Mine");
    char *early = session_to_text(app->host->session);
    pause_and_open_saves(app, LATE);
    save_as(app, "Mine");
    ck_assert(screen_says(app, "already a save"));
    driver_press(app, SDLK_RETURN);
    driver_choose(app, BY_MOUSE, row_of(app, "Mine"));
    driver_choose(app, BY_MOUSE, SAVES_DELETE);
    driver_press(app, SDLK_ESCAPE);
    expect_text(stored(app, "save-Mine.json"), early);
    driver_choose(app, BY_MOUSE, SAVES_DELETE);
    driver_choose(app, BY_MOUSE, SAVES_YES);
    ck_assert(!store_has(&app->store, "save-Mine.json"));
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    free(early);
    app_close(app);
}
END_TEST

START_TEST(any_name_comes_back_from_the_data_folder_as_it_was)
{
    static const char *const names[] = {
        "../up",  "a/b\\c:*?\"<>|", ".",
        "100%41", "autosave.json",  "边境狂徒边境狂徒边境狂徒边境狂徒边境狂徒边"};
    App *app = driver_open();
    Session *session = known_session(EARLY);
    SaveList list = {0};
    Error error;

    for (int i = 0; i < (int)SDL_arraysize(names); i++) {
        ck_assert_msg(save_named(&app->store, session_record(session), names[i], &error), "%s",
                      error.text);
        saves_read(&list, &app->store);
        ck_assert_int_eq(list.count, i + 1);
        ck_assert_int_ge(saves_find(&list, names[i]), 0);
        ck_assert_str_eq(list.saves[saves_find(&list, names[i])].name, names[i]);
    }
    saves_clear(&list);
    session_close(session);
    app_close(app);
}
END_TEST

START_TEST(a_damaged_save_is_listed_with_the_cause_and_never_overwritten)
{
    App *app = driver_open();

    write_text(stored(app, "save-Old.json"), "{}");
    const SaveList *list = pause_and_open_saves(app, EARLY);
    CONTAINS(list->saves[1].damage.text, "not a Frontier Scoundrels game");
    driver_choose(app, BY_MOUSE, HOTSPOT(SAVES_ROW, 1, 0));
    ck_assert(screen_says(app, "cannot be used"));
    ck_assert_int_eq(hotspots_find(&app->shell->ui->hotspots, SAVES_LOAD)->role, ROLE_BARRED);
    save_as(app, "Old");
    driver_choose(app, BY_KEYBOARD, SAVES_YES);
    expect_text(stored(app, "save-Old.json.unreadable-1"), "{}");
    app_close(app);
}
END_TEST

START_TEST(a_save_that_cannot_be_written_says_so)
{
    Store closed = {0};
    Session *session = known_session(EARLY);
    Error error;

    ck_assert(!save_named(&closed, session_record(session), "Mine", &error));
    ck_assert_str_eq(error.text, "the data folder cannot be changed");
    session_close(session);
}
END_TEST

/* The known game's first card is an honest ace. Here it may be any card in the hand. */
static uint64_t preview_with_first_card(App *app, Card card)
{
    SaveList *list = saves_on_show(app->shell);

    saves_clear(list);
    Session *session = known_session(0);

    ck_assert_int_eq(
        session_play(session, (Move){.kind = MOVE_PLAN, .seat = 1, .card = card, .slot = 1}),
        REFUSAL_NONE);
    save_hold(saves_add(list, SAVE_NAMED), session_give_up_record(session));
    return screen_hash(app);
}

START_TEST(a_preview_looks_the_same_whatever_the_secrets)
{
    wants_real_pictures = true;
    App *app = driver_open();

    open_saves(app);
    uint64_t honest = preview_with_first_card(app, 1), bluff = preview_with_first_card(app, 0);
    ck_assert(screen_says(app, "Kit"));
    ck_assert(honest == bluff);
    app_close(app);
}
END_TEST

START_TEST(a_finished_game_opens_its_replay_or_scoring_and_spares_the_automatic_save)
{
    App *app = driver_open();

    finish_known_game(app);
    pause_and_open_saves(app, EARLY);
    char *under_way = session_to_text(app->host->session);
    driver_choose(app, BY_MOUSE, HOTSPOT(SAVES_ROW, 1, 0));
    driver_choose(app, BY_MOUSE, SAVES_REPLAY);
    ck_assert(scene_is_top(app->shell, &REPLAY_SCENE));
    driver_press(app, SDLK_ESCAPE);
    driver_choose(app, BY_MOUSE, SAVES_LOAD);
    app_tick(app);
    ck_assert(scene_is_top(app->shell, &SCORING_SCENE));
    expect_text(stored(app, AUTOSAVE), under_way);
    free(under_way);
    app_close(app);
}
END_TEST

/* The clock has been set back, so every game that was there seems newer than the next. */
START_TEST(only_the_latest_finished_games_are_kept_whatever_the_clock_and_a_damaged_one_stays)
{
    enum { GAMES = FINISHED_KEPT + 2, YEAR = 365 * 24 * 3600 };
    App *app = driver_open();
    Record record = known_record();
    StoredFile files[GAMES];
    Error error;

    write_text(stored(app, "finished-damaged.json"), "{");
    for (int game = 0; game < GAMES; game++) {
        struct timespec written = {time(NULL) + (time_t)(GAMES - game) * YEAR};

        snprintf(record.seats[0].name, MAX_NAME_BYTES, "%d", game);
        files[game] = save_file(SAVE_FINISHED, game_id(&record).text);
        ck_assert_msg(save_finished(&app->store, &record, &error), "%s", error.text);
        utimensat(AT_FDCWD, stored(app, files[game].name).text,
                  (struct timespec[]){written, written}, 0);
    }
    for (int game = 0; game < GAMES; game++) {
        ck_assert_int_eq(store_has(&app->store, files[game].name), game >= GAMES - FINISHED_KEPT);
    }
    ck_assert_str_eq(open_saves(app)->saves[0].file.name, files[GAMES - 1].name);
    expect_text(stored(app, "finished-damaged.json"), "{");
    record_free(&record);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "saves", the_default_name_needs_no_typing_and_replaces_nothing,
        a_save_is_loaded_only_once_the_game_under_way_is_given_up,
        replacing_and_deleting_wait_for_a_yes, any_name_comes_back_from_the_data_folder_as_it_was,
        a_damaged_save_is_listed_with_the_cause_and_never_overwritten,
        a_save_that_cannot_be_written_says_so, a_preview_looks_the_same_whatever_the_secrets,
        a_finished_game_opens_its_replay_or_scoring_and_spares_the_automatic_save,
        only_the_latest_finished_games_are_kept_whatever_the_clock_and_a_damaged_one_stays);
}
