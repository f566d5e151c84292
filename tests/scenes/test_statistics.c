/* Statistics, from the known game to the file and the screen. */
#include "src/scenes/menus/statistics_scene.h"
#include "src/store/statistics.h"
#include "tests/support/files.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"

static const Statistics *show_statistics(App *app)
{
    scene_push(app->shell, &STATISTICS_SCENE);
    return statistics_on_show(app->shell);
}

static void assert_career(const Career *career, const char *name, const char *leader,
                          const int stats[STAT_COUNT])
{
    ck_assert_str_eq(career->name, name);
    ck_assert_str_eq(career->leader, leader);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        ck_assert_int_eq(career->stats[stat], stats[stat]);
    }
}

START_TEST(a_game_counts_once_for_each_human_however_often_it_ends)
{
    App *app = driver_open();

    finish_known_game(app);
    finish_known_game(app);
    const Statistics *statistics = show_statistics(app);
    ck_assert_int_eq(statistics->career_count, 2);
    assert_career(&statistics->careers[0], "", "calloway", (int[]){1, 1, 2, 1, 3, 2, 24});
    assert_career(&statistics->careers[1], "Kit", "vesper", (int[]){1, 0, 3, 3, 5, 2, 24});
    app_close(app);
}
END_TEST

START_TEST(a_nameless_player_is_shown_in_the_current_language)
{
    App *app = driver_open();

    finish_known_game(app);
    show_statistics(app);
    ck_assert(screen_says(app, app->host->deck->leaders[1].name.in[LANGUAGE_EN]));
    shell_step_setting(app->shell, SETTING_LANGUAGE, 1);
    ck_assert(screen_says(app, app->host->deck->leaders[1].name.in[LANGUAGE_ZH]));
    app_close(app);
}
END_TEST

START_TEST(a_name_keeps_its_record_under_another_leader)
{
    App *app = driver_open();

    copy_fixture("statistics.json", stored(app, STATISTICS_FILE));
    finish_known_game(app);
    const Statistics *statistics = show_statistics(app);
    ck_assert_int_eq(statistics->career_count, 3);
    assert_career(&statistics->careers[0], "Kit", "vesper", (int[]){6, 2, 17, 12, 25, 10, 31});
    assert_career(&statistics->careers[2], "", "ortega", (int[]){1, 0, 2, 0, 3, 1, 12});
    app_close(app);
}
END_TEST

/* The two tie on 24, and the second seat wins. */
START_TEST(two_seats_with_one_name_are_one_game_and_keep_the_win)
{
    static Statistics statistics;
    Record record = known_record();

    record.seats[1] = record.seats[0];
    statistics_count(&statistics, &record, bit(0) | bit(1));
    ck_assert_int_eq(statistics.career_count, 1);
    assert_career(&statistics.careers[0], "Kit", "calloway", (int[]){1, 1, 5, 4, 8, 4, 24});
    record_free(&record);
}
END_TEST

/* Plays the record afresh at random, from later and later seeds, until seat 0 scores this. */
static void play_for_score(Record *record, int score)
{
    Rng rng = {1};
    MoveList legal;
    Game game;

    do {
        record->setup.seed++;
        record->move_count = 0;
        game_start(&game, record->deck, &record->setup, NULL);
        while (!game_is_over(&game)) {
            game_legal_moves(&game, record->deck, game_waiting_for(&game), &legal);
            Move move = legal.moves[rng_below(&rng, legal.count)];

            game_apply_legal(&game, record->deck, move, NULL);
            ck_assert(record_append(record, move));
        }
    } while (game.table.scores[0].total != score);
}

START_TEST(a_best_score_may_be_below_zero)
{
    static const int scores[] = {-3, -4, -1, 2, -2}, best[] = {-3, -3, -1, 2, 2};
    static Statistics statistics;
    Record record = known_record();

    for (int i = 0; i < COUNT_OF(scores); i++) {
        play_for_score(&record, scores[i]);
        statistics_count(&statistics, &record, bit(0));
        ck_assert_int_eq(statistics.careers[0].stats[STAT_BEST_SCORE], best[i]);
    }
    record_free(&record);
}
END_TEST

START_TEST(a_best_score_below_zero_is_read_written_and_shown)
{
    App *app = driver_open();

    copy_fixture("statistics-2.json", stored(app, STATISTICS_FILE));
    finish_known_game(app);
    const Statistics *statistics = show_statistics(app);
    ck_assert_int_eq(statistics->career_count, 3);
    assert_career(&statistics->careers[2], "", "ortega", (int[]){1, 0, 6, 0, 3, 0, -6});
    ck_assert(screen_says(app, "−6"));
    char *text = read_text(stored(app, STATISTICS_FILE));
    CONTAINS(text, "\"version\": 2");
    free(text);
    app_close(app);
}
END_TEST

START_TEST(statistics_from_a_newer_version_are_reported_and_set_aside)
{
    App *app = driver_open();

    write_text(stored(app, STATISTICS_FILE), "{\"version\": 3}");
    finish_known_game(app);
    CONTAINS(app->shell->toast.cause.text, "newer version");
    expect_text(stored(app, STATISTICS_FILE ".unreadable-1"), "{\"version\": 3}");
    app_close(app);
}
END_TEST

START_TEST(full_statistics_forget_the_oldest_game_and_no_player)
{
    static Statistics statistics = {.career_count = MAX_CAREERS,
                                    .counted.count = MAX_COUNTED_GAMES};
    Record record = known_record();

    ck_assert(statistics_count(&statistics, &record, bit(0)));
    ck_assert(!statistics_count(&statistics, &record, bit(0)));
    ck_assert_int_eq(statistics.career_count, MAX_CAREERS);
    ck_assert_int_eq(statistics.counted.count, MAX_COUNTED_GAMES);
    record.setup.seed++;
    ck_assert_str_ne(game_id(&record).text, statistics.counted.games[MAX_COUNTED_GAMES - 1].text);
    record_free(&record);
}
END_TEST

/* Ids are stored, so a later version must come to the same one. */
START_TEST(a_game_keeps_the_id_it_was_counted_under)
{
    Record record = known_record();

    ck_assert_str_eq(game_id(&record).text, "8fcdc0ac28a0742a");
    record_free(&record);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("statistics", a_game_counts_once_for_each_human_however_often_it_ends,
                      a_nameless_player_is_shown_in_the_current_language,
                      a_name_keeps_its_record_under_another_leader,
                      two_seats_with_one_name_are_one_game_and_keep_the_win,
                      a_best_score_may_be_below_zero,
                      a_best_score_below_zero_is_read_written_and_shown,
                      statistics_from_a_newer_version_are_reported_and_set_aside,
                      full_statistics_forget_the_oldest_game_and_no_player,
                      a_game_keeps_the_id_it_was_counted_under);
}
