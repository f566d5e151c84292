/* The variants and the choice of deck, from the lobby to the scoring. */
#include "src/platform/platform.h"
#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "src/scenes/lobby/lobby.h"
#include "src/store/decks.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"
#include "ui/table/tooltips.h"

static App *open_set_up(void)
{
    driver_new_home(); /* or the last set-up would be remembered */
    App *app = driver_open();

    scene_push(app->shell, &SETUP_SCENE);
    return app;
}

START_TEST(the_switches_start_off_and_a_game_with_all_three_is_played_out_and_dealt_again)
{
    for (Device device = BY_MOUSE; device <= BY_KEYBOARD; device++) {
        App *app = open_set_up();

        ck_assert_int_eq(room_lineup(app->shell->room)->variants, 0);
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
            driver_choose(app, device, HOTSPOT(LOBBY_VARIANT, variant, 0));
        }
        driver_choose(app, device, LOBBY_DEAL);
        driver_play_out(app, device);
        ck_assert_int_ne(client_table(app->shell->room)->players[0].talent, NO_RULE);
        games_rematch(app->shell);
        ck_assert_int_eq(client_table(app->shell->room)->variants, ALL_VARIANTS);
        app_close(app);
    }
}
END_TEST

static void write_deck(App *app, const char *name, const char *text)
{
    ck_assert(platform_make_folder(decks_folder(&app->store).text));
    ck_assert(platform_write_atomically(deck_file_path(&app->store, name).text, text, &(Error){0}));
}

static const char CHEAP_BRIBES[] =
    "{\"version\": 2, \"sheriff\": {\"sale\": 2, \"bail\": 2, \"bribe\": 7}}";

static HotspotId row_under(App *app, int rows)
{
    return driver_labelled(app, "decks.standard") + HOTSPOT(0, rows, 0);
}

START_TEST(a_deck_in_the_folder_is_dealt_and_a_wrong_one_says_why_not)
{
    App *app = open_set_up();

    write_deck(app, "a.json", "{\"version\": 2, \"sherif\": {}}");
    write_deck(app, "B.json.txt", CHEAP_BRIBES);
    driver_choose(app, BY_MOUSE, LOBBY_DECK);
    ck_assert(screen_says(app, "sherif"));
    script_click(app, row_under(app, 1));
    ck_assert(scene_is_top(app->shell, &DECKS_SCENE));
    ck_assert_str_eq(room_deck_path(app->shell->room), "");
    driver_choose(app, BY_KEYBOARD, row_under(app, 2));
    ck_assert(screen_says(app, "B.json.txt"));
    driver_choose(app, BY_MOUSE, LOBBY_DEAL);
    ck_assert_int_eq(client_deck(app->shell->room)->sheriff.bribe, 7);
    app_close(app);
}
END_TEST

START_TEST(a_big_folder_lists_its_first_files_by_name)
{
    static DeckFiles files;
    App *app = open_set_up();

    write_deck(app, ".hidden", "");
    for (int i = MAX_LISTED_DECKS + 5; i > 0; i--) {
        FILE *file =
            fopen(deck_file_path(&app->store, format(app->shell->ui, "%03d", i)).text, "w");
        ck_assert_ptr_nonnull(file);
        fclose(file);
    }
    decks_list(&app->store, &files);
    ck_assert(files.has_more);
    ck_assert_int_eq(files.count, MAX_LISTED_DECKS);
    ck_assert_str_eq(files.names[0], "001");
    ck_assert_str_eq(files.names[MAX_LISTED_DECKS - 1], "200");
    app_close(app);
}
END_TEST

START_TEST(the_scoring_counts_the_sheets)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal"), seat_info("normal"),
                              seat_info("normal")};
    App *app = driver_open();

    for (int seed = 1; seed <= 3; seed++) {
        Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, seed);

        ck_assert(scenario_play(app, "variants-scoring", &setup, seats, &(Error){0}));
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
            const Score *score = &client_table(app->shell->room)->scores[seat];
            char total[8];

            snprintf(total, sizeof total, "%d", score->total);
            ck_assert(screen_says(app, total));
        }
    }
    app_close(app);
}
END_TEST

START_TEST(in_a_rivals_turn_the_bail_tip_gives_the_persons_own_price)
{
    App *app = driver_open();
    View view = {.table = {.player_count = 2, .active = 1, .variants = bit(VARIANT_TALENTS)}};
    Board board = {app->shell->ui, room_deck(app->shell->room), &view, .people = bit(0)};
    RuleId *talent = &view.table.players[0].talent;

    while (table_bail_cost(&view.table, board.deck, 0, 2) != 0) {
        ck_assert_int_lt(++*talent, board.deck->rule_count);
    }
    const char *tip = tip_for(&board, HOTSPOT(AT_NOTICE, NOTICE_BAIL, 2)).body;

    ck_assert_ptr_nonnull(strstr(tip, "pay $0"));
    ck_assert_ptr_nonnull(strstr(tip, board.deck->rules[*talent].name.in[LANGUAGE_EN]));
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "variants", the_switches_start_off_and_a_game_with_all_three_is_played_out_and_dealt_again,
        a_deck_in_the_folder_is_dealt_and_a_wrong_one_says_why_not,
        a_big_folder_lists_its_first_files_by_name, the_scoring_counts_the_sheets,
        in_a_rivals_turn_the_bail_tip_gives_the_persons_own_price);
}
