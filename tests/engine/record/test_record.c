/* Records: saving, loading, old saves, damaged saves and undo. */
#include <stdlib.h>
#include <string.h>

#include "engine/record/record.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"

static Record record;

/* Each replaces one field of a good record. */
static const struct {
    const char *key;
    const char *value;
    const char *message;
} damage[] = {
    {"format", "\"shopping-list\"", "save.json: not a Frontier Scoundrels game record"},
    {"variants", "[\"jokers\"]", "\"variants\" cannot be \"jokers\""},
    {"version", "5", "the file is version 5, and this program reads up to version 4"},
    {"seed", "\"18446744073709551616\"", "\"seed\" must be a 64-bit whole number"},
    {"cards", "{\"version\": 3}", "cards: it is from a newer version of the game"},
    {"seed", "\"-1\"", "\"seed\" must be a 64-bit whole number"},
    {"days", "4", "\"days\" must be a whole number from 2 to 3"},
    {"seats", "[{\"leader\": \"vesper\"}]", "\"seats\" must be a list of 2 to 4"},
    {"seats", "[{\"leader\": \"vesper\"}, {\"leader\": \"x\"}]",
     "seat 1: there is no leader \"x\""},
    {"seats", "[{\"leader\": \"vesper\"}, {\"leader\": \"vesper\"}]", "a leader of their own"},
    {"moves", "[{\"kind\": \"doubt\", \"seat\": 0}]",
     "move 1: seat 0 may not doubt: nothing_to_doubt"},
    {"moves", "[{\"kind\": \"plan\", \"seat\": 0}]", "move 1: \"card\" is missing"},
    {"cards", "{\"jobs\": [{\"id\": \"x\"}]}",
     "save.json: cards: job \"x\": \"effect\" is missing"},
};

static void begin(int player_count, uint64_t seed)
{
    Setup setup = setup_default(player_count, 2, seed);
    Error error;

    record_free(&record);
    ck_assert(record_init(&record, &setup, deck, &error));
    record_replay(&record, 0, &game);
}

static void note(Move move)
{
    make(move);
    ck_assert(record_append(&record, move));
}

static void note_act(MoveKind kind, int argument)
{
    note((Move){kind, table->active, .target = argument});
}

static void note_plan(Slot slot)
{
    note((Move){MOVE_PLAN, table->active,
                .card = lowest_bit(game.secrets.cards[table->active].hand), .slot = slot});
}

START_TEST(a_saved_game_resumes_exactly)
{
    Rng rng = {_i};
    Record loaded;
    Game resumed;
    Error error;

    begin(2 + _i % 3, UINT64_MAX - _i);
    record.setup.fair_start = _i % 2;
    record.setup.variants = _i;
    record.setup.leaders[0] = 1;
    record.setup.leaders[1] = 0;
    record.seats[1] = (SeatInfo){"小红 \"Red\"", "human"};
    record_replay(&record, 0, &game);
    while (!game_is_over(&game) && record.move_count < 90 * _i) {
        note(random_move(&game, deck, &rng));
    }
    char *text = record_to_text(&record);

    ck_assert_msg(record_from_text(&loaded, text, strlen(text), "save.json", &error), "%s",
                  error.text);
    record_replay(&loaded, loaded.move_count, &resumed);
    ck_assert_mem_eq(&resumed, &game, sizeof game);
    ck_assert_mem_eq(loaded.seats, record.seats, sizeof record.seats);
    record_free(&loaded);
    free(text);
}
END_TEST

START_TEST(a_name_cut_in_mid_character_does_not_lose_the_save)
{
    begin(2, 1);
    record.seats[0] = (SeatInfo){"Li\xE5\xB0", "\xFFhuman"};
    char *text = record_to_text(&record);

    CONTAINS(text, "{\"name\":\"Li\",\"leader\":\"vesper\",\"controller\":\"\"}");
    free(text);
}
END_TEST

START_TEST(a_damaged_record_is_refused_with_the_cause)
{
    Record loaded;
    Error error;

    begin(2, 1);
    char *good = record_to_text(&record);
    json_t *json = json_loads(good, 0, NULL);

    json_object_set_new(json, damage[_i].key, json_loads(damage[_i].value, JSON_DECODE_ANY, NULL));
    char *bad = json_dumps(json, 0);

    ck_assert(!record_from_text(&loaded, bad, strlen(bad), "save.json", &error));
    CONTAINS(error.text, damage[_i].message);
    ck_assert_int_eq(error.gist, strstr(error.text, "newer") ? GIST_NEWER : GIST_DAMAGED);
    ck_assert(!record_from_text(&loaded, good, strlen(good) / 2, "save.json", &error));
    json_decref(json);
    free(good);
    free(bad);
}
END_TEST

static void load_fixture(const char *path)
{
    Error error;

    record_free(&record);
    ck_assert_msg(record_load_file(&record, path, &error), "%s", error.text);
    record_replay(&record, record.move_count, &game);
}

/* These two hold the format, the shuffles and the rules still, so that old saves keep working. */
START_TEST(a_version_1_game_in_progress_still_resumes)
{
    load_fixture(TEST_FIXTURES "/game-in-progress.json");
    ck_assert_str_eq(record.seats[0].controller, "human");
    ck_assert_int_eq(table->day, 2);
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    ck_assert_int_eq(table->active, 0);
    ck_assert_int_eq(players[0].money, 2);
}
END_TEST

START_TEST(a_version_3_game_carries_its_variants_and_their_rules)
{
    load_fixture(TEST_FIXTURES "/variants-game.json");
    ck_assert(game_is_over(&game));
    ck_assert_int_eq(table->variants, ALL_VARIANTS);
    ck_assert_int_eq(table->scores[0].total, 42);
    ck_assert_int_eq(table->scores[1].total, 33);
    ck_assert_int_eq(table->scores[2].total, 36);
}
END_TEST

/* Whatever has become of the built-in stop of that name. */
START_TEST(a_version_4_game_carries_its_stop)
{
    load_fixture(TEST_FIXTURES "/stop-game.json");
    ck_assert_str_eq(record.setup.stop->id, "late-train");
    ck_assert_int_eq(table->scores[0].total, 40);
    ck_assert_int_eq(table->scores[1].total, 23);
    ck_assert_int_eq(table->scores[2].total, 26);
    ck_assert_int_eq(record_stars(&record), bit(0) | bit(1));
}
END_TEST

START_TEST(a_record_must_agree_with_its_stop)
{
    json_t *json = json_load_file(TEST_FIXTURES "/stop-game.json", 0, NULL);
    Record changed;
    Error error;

    json_object_set_new(json, "days", json_integer(2));
    char *text = json_dumps(json, 0);

    ck_assert(!record_from_text(&changed, text, strlen(text), "save", &error));
    CONTAINS(error.text, "not the one that its stop describes");
    free(text);
    json_decref(json);
}
END_TEST

START_TEST(a_record_is_scored_by_its_own_cards_and_numbers)
{
    load_fixture(TEST_FIXTURES "/other-numbers.json");
    ck_assert(game_is_over(&game));
    ck_assert_int_eq(table->scores[0].reputation, players[0].reputation * 3);
    ck_assert_int_eq(table->scores[0].total, 14);
    ck_assert_int_eq(table->scores[1].total, 16);
}
END_TEST

/* The fewest moves that a seat may cut the record back to. */
static int undo_limit(Seat seat)
{
    Undoable undoable = {0};
    Game replayed;
    EventLog log;

    record_replay(&record, 0, &replayed);
    for (int i = 0; i < record.move_count; i++) {
        game_apply(&replayed, record.deck, record.moves[i], &log);
        undoable_follow(&undoable, record.moves[i], &log);
    }
    return record.move_count - (undoable.seat == seat ? undoable.moves : 0);
}

START_TEST(undo_reaches_back_over_moves_that_showed_nothing)
{
    begin(2, 1);
    note_plan(3);
    note_act(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(undo_limit(table->active), 0);
    ck_assert_int_eq(undo_limit(1 - table->active), 2);
}
END_TEST

START_TEST(undo_stops_at_a_look_into_a_safe)
{
    begin(2, 1);
    note_plan(1);
    note_act(MOVE_USE_LEADER, 0);
    note_act(MOVE_PICK, 4);
    note_act(MOVE_PICK, 0);
    ck_assert_int_eq(undo_limit(table->active), 3);
}
END_TEST

START_TEST(undo_stops_at_a_new_scoundrel)
{
    begin(2, 1);
    note_plan(6);
    note_act(MOVE_VISIT_SHERIFF, 0);
    note_act(MOVE_SELL, 0);
    ck_assert_int_eq(undo_limit(table->active), 2);
}
END_TEST

START_TEST(nobody_can_undo_a_doubt_or_a_letting_go)
{
    begin(2, 1);
    note_plan(3);
    note((Move){.kind = _i ? MOVE_DOUBT : MOVE_LET_GO, .seat = 1 - table->active});
    ck_assert_int_eq(undo_limit(0), 2);
    ck_assert_int_eq(undo_limit(1), 2);
}
END_TEST

void add_record_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_saved_game_resumes_exactly, 0, ALL_VARIANTS + 1);
    tcase_add_test(tests, a_name_cut_in_mid_character_does_not_lose_the_save);
    tcase_add_loop_test(tests, a_damaged_record_is_refused_with_the_cause, 0, COUNT_OF(damage));
    tcase_add_test(tests, a_version_1_game_in_progress_still_resumes);
    tcase_add_test(tests, a_version_3_game_carries_its_variants_and_their_rules);
    tcase_add_test(tests, a_version_4_game_carries_its_stop);
    tcase_add_test(tests, a_record_must_agree_with_its_stop);
    tcase_add_test(tests, a_record_is_scored_by_its_own_cards_and_numbers);
    tcase_add_test(tests, undo_reaches_back_over_moves_that_showed_nothing);
    tcase_add_test(tests, undo_stops_at_a_look_into_a_safe);
    tcase_add_test(tests, undo_stops_at_a_new_scoundrel);
    tcase_add_loop_test(tests, nobody_can_undo_a_doubt_or_a_letting_go, 0, 2);
}
