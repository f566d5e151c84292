/* Getting better: the five levels, the offer of the next, and practice from a replay. */
#include "src/scenes/ending/next_level.h"
#include "src/scenes/ending/replay.h"
#include "src/scenes/lobby/lobby.h"
#include "src/scenes/saves/saves_scene.h"
#include "src/store/save_files.h"
#include "src/store/statistics.h"
#include "tests/support/files.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"

enum { MIDWAY = 100, BOT_SEAT = 2 };

static const char *controller(const App *app, Seat seat)
{
    return session_seat(app->host->session, seat)->controller;
}

START_TEST(the_set_up_describes_each_level_and_deals_it)
{
    static const char *const levels[] = {"easy", "normal", "tough", "hard", "master"};
    static const char *const says[] = {"New in town", "sensibly", "Knows what", "Counts cards",
                                       "sharpest"};
    App *app = driver_open();

    scene_push(app->shell, &SETUP_SCENE);
    for (int i = 0; i < COUNT_OF(levels); i++) {
        driver_choose(app, BY_KEYBOARD, HOTSPOT(LOBBY_BOT, MAX_PLAYERS - 1, 1));
        ck_assert_str_eq(sitter_name(room_lineup(app->shell->room)->sitters[3]), levels[i]);
        ck_assert_msg(screen_says(app, says[i]), "no \"%s\"", says[i]);
    }
    driver_choose(app, BY_MOUSE, LOBBY_DEAL);
    ck_assert_str_eq(controller(app, MAX_PLAYERS - 1), "master");
    app_close(app);
}
END_TEST

/* Kit against a bot, at random from later and later seeds, until Kit wins or loses as asked. */
static Session *duel(const Deck *deck, const char *level, bool won)
{
    static uint64_t seed;
    const SeatInfo seats[] = {{"Kit", HUMAN}, seat_info(level)};

    for (Rng rng = {seed};;) {
        Setup setup = setup_default(MIN_PLAYERS, MIN_DAYS, ++seed);
        Session *session = session_start(&setup, seats, deck, &(Error){0});
        MoveList legal;
        View view;

        while (!session_is_over(session)) {
            session_view(session, lowest_bit(table_awaited(session_table(session))), &view);
            view_legal_moves(&view, deck, &legal);
            session_play(session, legal.moves[rng_below(&rng, legal.count)]);
        }
        if ((session_table(session)->winner == 0) == won) {
            return session;
        }
        session_close(session);
    }
}

/* Has the game's last move made under the Host's eyes, and opens the counted scoring. */
static void finish_duel(App *app, const char *level, bool won)
{
    Record *record = session_give_up_record(duel(app->host->deck, level, won));
    Move last = record->moves[--record->move_count];

    app_resume(app, session_open(record), GAME_KEPT);
    free(record);
    session_play(app->host->session, last);
    app_settle(app);
    scene_switch(app->shell, &SCORING_SCENE);
    driver_press(app, SDLK_ESCAPE);
}

static const struct {
    const char *level, *results, *offers; /* a ! where the next level is offered */
} RUNS[] = {
    {"normal", "WWWL", "..!."},
    {"easy", "WLWWW", "...!!"},
    {"hard", "LLWWWW", ".....!"},
    {"master", "WWW", "..."},
};

START_TEST(the_next_level_is_offered_for_a_run_of_wins_and_not_for_one)
{
    App *app = driver_open();

    for (int run = 0; run < COUNT_OF(RUNS); run++) {
        for (int game = 0; RUNS[run].results[game]; game++) {
            finish_duel(app, RUNS[run].level, RUNS[run].results[game] == 'W');
            ck_assert_msg(screen_says(app, "Take on") == (RUNS[run].offers[game] == '!'),
                          "%s, game %d", RUNS[run].level, game + 1);
        }
    }
    app_close(app);
}
END_TEST

START_TEST(one_press_takes_the_next_level_after_released_statistics)
{
    App *app = driver_open();

    copy_fixture("statistics.json", stored(app, STATISTICS_FILE));
    for (int game = 0; game < 3; game++) {
        finish_duel(app, "normal", true);
    }
    ck_assert(screen_says(app, "You have won 3 of your last 3 against Normal bots."));
    driver_choose(app, BY_KEYBOARD, NEXT_LEVEL);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_str_eq(controller(app, 0), HUMAN);
    ck_assert_str_eq(controller(app, 1), "tough");
    char *text = read_text(stored(app, STATISTICS_FILE));
    CONTAINS(text, "\"games\": 8");
    CONTAINS(text, "\"normal\": \"WWW\"");
    free(text);
    app_close(app);
}
END_TEST

static void take_over(App *app, const Record *record, int position, Seat seat)
{
    replay_open_with_note(app->shell, record, position, seat, "");
    driver_choose(app, BY_KEYBOARD, replay_hotspot(REPLAY_TAKE_SEAT));
}

static char *stored_text(App *app, const char *name)
{
    store_wait(app->shell->store);
    return read_text(stored(app, name));
}

START_TEST(practice_goes_on_from_the_replay_and_changes_no_file)
{
    App *app = driver_open();
    Record known = known_record();
    StoredFile finished = save_file(SAVE_FINISHED, game_id(&known).text);
    const char *const files[] = {AUTOSAVE, STATISTICS_FILE, finished.name};
    char *before[COUNT_OF(files)];

    finish_known_game(app);
    app_resume(app, known_session(MIDWAY / 2), GAME_KEPT);
    for (int i = 0; i < COUNT_OF(files); i++) {
        before[i] = stored_text(app, files[i]);
    }
    take_over(app, &known, MIDWAY, BOT_SEAT);
    const Record *practice = session_record(app->host->session);

    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    ck_assert_int_eq(practice->move_count, MIDWAY);
    ck_assert_mem_eq(practice->moves, known.moves, MIDWAY * sizeof(Move));
    ck_assert_int_eq(room_lone_seat(app->shell->room), BOT_SEAT);
    driver_play_out(app, BY_MOUSE);
    for (int i = 0; i < COUNT_OF(files); i++) {
        store_wait(app->shell->store);
        expect_text(stored(app, files[i]), before[i]);
        free(before[i]);
    }
    ck_assert_int_eq(client_standings(app->shell->room)->games, 1);
    games_continue(app->shell);
    ck_assert_int_eq(session_record(app->host->session)->move_count, MIDWAY / 2);
    record_free(&known);
    app_close(app);
}
END_TEST

START_TEST(practice_cannot_start_at_the_end_or_be_saved_and_its_rematch_is_real)
{
    App *app = driver_open();

    finish_known_game(app);
    replay_open(app->shell, room_finished_record(app->shell->room), KNOWN_MOVES);
    app_draw(app);
    ck_assert_int_eq(
        hotspots_find(&app->shell->ui->hotspots, replay_hotspot(REPLAY_TAKE_SEAT))->role,
        ROLE_BARRED);
    take_over(app, room_finished_record(app->shell->room), MIDWAY, 0);
    ck_assert_str_eq(session_seat(app->host->session, 0)->name, "Kit");
    ck_assert_str_eq(controller(app, 1), "normal");
    scene_push(app->shell, &PAUSE_SCENE);
    ck_assert(screen_says(app, "Practice is not saved"));
    scene_push(app->shell, &SAVES_SCENE);
    app_draw(app);
    ck_assert_ptr_null(hotspots_find(&app->shell->ui->hotspots, SAVES_SAVE));
    games_rematch(app->shell);
    ck_assert_int_eq(client_game_kind(app->shell->room), GAME_KEPT);
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("ladder", the_set_up_describes_each_level_and_deals_it,
                      the_next_level_is_offered_for_a_run_of_wins_and_not_for_one,
                      one_press_takes_the_next_level_after_released_statistics,
                      practice_goes_on_from_the_replay_and_changes_no_file,
                      practice_cannot_start_at_the_end_or_be_saved_and_its_rematch_is_real);
}
