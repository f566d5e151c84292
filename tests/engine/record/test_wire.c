/* Moves, Views and Events as JSON. */
#include <stdlib.h>
#include <string.h>

#include "engine/record/wire.h"
#include "engine/rules/names.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"

static const struct {
    const char *text;
    const char *message;
} bad_moves[] = {
    {"[]", "a move must be an object"},
    {"{\"seat\": 0}", "\"kind\" is missing"},
    {"{\"kind\": \"shoot\", \"seat\": 0}", "\"kind\" cannot be \"shoot\""},
    {"{\"kind\": \"sell\", \"seat\": 4}", "\"seat\" must be a whole number from 0 to 3"},
    {"{\"kind\": \"pick\", \"seat\": 0, \"target\": 256}", "\"target\" must be a whole number"},
    {"{\"kind\": \"hire\", \"seat\": 0, \"slot\": 1}",
     "unknown key \"slot\" (known keys: kind, seat, space)"},
};

/* Takes over the reference. */
static void expect_json(json_t *json, const char *expected)
{
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);

    ck_assert_str_eq(text, expected);
    free(text);
    json_decref(json);
}

static json_t *view_field(Seat viewer, const char *list, int index, const char *key)
{
    View view;

    game_view(&game, viewer, &view);
    json_t *json = view_to_json(&view, deck);
    json_t *field =
        json_incref(json_object_get(json_array_get(json_object_get(json, list), index), key));

    json_decref(json);
    return field;
}

START_TEST(every_move_survives_the_trip_and_every_view_and_event_can_be_sent)
{
    Setup setup = setup_default(4, 3, 2);
    Rng rng = {2};

    game_start(&game, deck, &setup, NULL);
    while (!game_is_over(&game)) {
        Move move = random_move(&game, deck, &rng);
        json_t *json = move_to_json(move);
        Move back;
        Error error;

        ck_assert(move_from_json(json, &back, &error) && move_equals(move, back));
        json_decref(json);
        make(move);
        for (int i = 0; i < last_events.count; i++) {
            json = event_to_json(&last_events.events[i], deck, move.seat);
            EXPECT(json_is_string(json_object_get(json, "kind")));
            json_decref(json);
        }
        json = view_field(move.seat, "players", move.seat, "money");
        EXPECT(json_is_integer(json) && json_integer_value(json) == players[move.seat].money);
        json_decref(json);
    }
}
END_TEST

START_TEST(a_bad_move_is_refused_with_the_cause)
{
    json_t *json = json_loads(bad_moves[_i].text, 0, NULL);
    Error error;
    Move move;

    ck_assert(!move_from_json(json, &move, &error));
    CONTAINS(error.text, bad_moves[_i].message);
    json_decref(json);
}
END_TEST

START_TEST(a_secret_is_null_for_all_but_its_owner)
{
    set_position(2, 2);
    plan(3, 1);
    expect_json(event_to_json(&last_events.events[0], deck, 0),
                "{\"kind\":\"card_played\",\"seat\":0,\"slot\":1,\"card\":3}");
    expect_json(event_to_json(&last_events.events[0], deck, 1),
                "{\"kind\":\"card_played\",\"seat\":0,\"slot\":1,\"card\":null}");
    expect_json(view_field(1, "players", 0, "played"),
                "[{\"slot\":1,\"order\":1,\"card\":null,\"honest\":null,\"face_up\":false,"
                "\"doubters\":[],\"seen_by\":[0]}]");
    act(MOVE_USE_LEADER, 0);
    pick(14);
    expect_json(event_to_json(&last_events.events[0], deck, SEAT_ROOM),
                "{\"kind\":\"safe_seen\",\"seat\":0,\"safe\":14,\"piece\":null,\"amount\":1}");
    expect_json(view_field(0, "safes", 14, "piece"), "{\"id\":\"jetpack\",\"value\":7}");
    expect_json(view_field(1, "safes", 14, "piece"), "null");
}
END_TEST

START_TEST(every_enumerator_has_a_name)
{
    for (int i = 0; i < EVENT_KIND_COUNT; i++) {
        ck_assert_ptr_nonnull(event_kind_name(i));
        ck_assert_ptr_nonnull(move_kind_name(i % MOVE_KIND_COUNT));
        ck_assert_ptr_nonnull(refusal_name(i % REFUSAL_COUNT));
        ck_assert_ptr_nonnull(phase_name(i % PHASE_COUNT));
        ck_assert_ptr_nonnull(purpose_name(i % PURPOSE_COUNT));
        ck_assert_ptr_nonnull(target_kind_name(i % TARGET_COUNT));
        ck_assert_ptr_nonnull(score_part_name(i % SCORE_PART_COUNT));
    }
}
END_TEST

void add_wire_tests(TCase *tests)
{
    tcase_add_test(tests, every_move_survives_the_trip_and_every_view_and_event_can_be_sent);
    tcase_add_loop_test(tests, a_bad_move_is_refused_with_the_cause, 0, COUNT_OF(bad_moves));
    tcase_add_test(tests, a_secret_is_null_for_all_but_its_owner);
    tcase_add_test(tests, every_enumerator_has_a_name);
}
