/* The rivals' file, their tells, and the record of both. */
#include <string.h>

#include "engine/record/record.h"
#include "engine/record/wire.h"
#include "engine/rivals/tell.h"
#include "tests/engine/support/position.h"

#define SOUND "\"id\": \"a\", \"trait\": \"sly\", \"job\": \"spy\", \"level\": \"easy\""

static const struct {
    const char *rivals, *message;
} MISTAKES[] = {
    {"", "\"rivals\" must be a list of 1 to 16"},
    {"{" SOUND ", \"manner\": {}}, {" SOUND ", \"manner\": {}}", "rival 2: \"id\" must be a name"},
    {"{" SOUND ", \"manner\": {\"daring\": \"lots\"}}", "\"daring\" must be a number from -20"},
    {"{" SOUND ", \"manner\": {\"slots\": {\"7\": 1}}}", "\"7\""},
    {"{" SOUND ", \"manner\": {}, \"tell\": {\"bluff\": 101, \"honest\": 0}}", "from 0 to 100"},
    {"{" SOUND ", \"manner\": {}, \"tell\": {\"bluff\": 50}}", "\"honest\" is missing"},
};

START_TEST(a_mistake_in_the_file_is_named)
{
    Rival rivals[MAX_RIVALS];
    char text[512];
    Error error;

    snprintf(text, sizeof text, "{\"rivals\": [%s]}", MISTAKES[_i].rivals);
    ck_assert_int_eq(rivals_from_text(text, strlen(text), rivals, &error), 0);
    CONTAINS(error.text, MISTAKES[_i].message);
}
END_TEST

START_TEST(every_rival_has_a_face_of_their_own_from_the_standard_deck)
{
    ck_assert_int_ge(rival_count(), 9);
    for (int i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);

        ck_assert_ptr_eq(rival_named(rival->id), rival);
        ck_assert(!bot_level_from_name(rival->id, &(BotLevel){0}));
        ck_assert_int_eq(deck_find_leader(standard, rival->id), NONE);
        ck_assert_int_ne(deck_find_trait(standard, rival->trait), NONE);
        ck_assert_int_ne(deck_find_job(standard, rival->job), NONE);
        for (int other = 0; other < i; other++) {
            ck_assert_str_ne(rival->trait, rival_at(other)->trait);
        }
    }
}
END_TEST

enum { THROWS = 2000, LEEWAY = 4 };

/* In a hundred, with this card on slot 3. */
static int tell_rate(const Rival *rival, Card card)
{
    Move move = {MOVE_PLAN, .card = card, .slot = 3};
    int tells = 0;

    for (int i = 0; i < THROWS; i++) {
        tells += with_tell(rival, table, deck, move, tell_dice(1, i)).tell;
    }
    return tells * 100 / THROWS;
}

START_TEST(tells_go_with_bluffs_and_grow_fainter_along_the_trail)
{
    int broadest = 100;

    set_position(2, 2);
    for (int i = 0; i < rival_count() - 1; i++) {
        TellRates rates = rival_at(i)->tell.rates;

        ck_assert_int_le(abs(tell_rate(rival_at(i), 5) - rates.bluff), LEEWAY);
        ck_assert_int_le(abs(tell_rate(rival_at(i), 3) - rates.honest), LEEWAY);
        ck_assert_int_gt(rates.bluff, rates.honest);
        ck_assert_int_le(rates.bluff - rates.honest, broadest);
        broadest = rates.bluff - rates.honest;
    }
    ck_assert_int_eq(tell_rate(NULL, 5), 0);
}
END_TEST

START_TEST(the_last_rival_turns_her_tell_round_on_the_last_day)
{
    const Rival *last = rival_at(rival_count() - 1);

    set_position(2, 3);
    for (table->day = 1; table->day < 3; table->day++) {
        ck_assert_int_gt(tell_rate(last, 5), tell_rate(last, 3) + 40);
    }
    ck_assert_int_gt(tell_rate(last, 3), tell_rate(last, 5) + 40);
}
END_TEST

START_TEST(a_tell_is_public_lasts_the_day_and_goes_only_with_a_card)
{
    const Tell tell = {.rates = {80, 20}};
    View room;

    set_position(2, 2);
    make((Move){MOVE_PLAN, .card = 5, .slot = 3, .tell = true});
    ck_assert_int_eq(event_seen_by(last_events.events[0], SEAT_ROOM).amount, 1);
    game_view(&game, SEAT_ROOM, &room);
    ck_assert_int_eq(room.table.players[0].tells, bit(3));
    ck_assert_int_eq(room.played[0][3], NONE);
    ck_assert_float_eq_tol(tell_bluff_chance(&tell, table, 0.5F), 0.8F, 1e-6F);
    ck_assert_int_eq(attempt((Move){MOVE_USE_LEADER, .tell = true}), REFUSAL_MALFORMED);
    finish_turn();
    plan(3, 3);
    ck_assert_float_eq_tol(tell_bluff_chance(&tell, table, 0.5F), 0.2F, 1e-6F);
    finish_turn();
    finish_day();
    ck_assert_int_eq(players[0].tells, 0);
}
END_TEST

START_TEST(a_phone_or_a_program_cannot_send_a_tell)
{
    json_t *json = move_to_json((Move){MOVE_PLAN, .card = 5, .slot = 3, .tell = true});
    Move move;
    Error error;

    ck_assert(!move_from_json(json, &move, &error));
    CONTAINS(error.text, "\"tell\"");
    json_decref(json);
}
END_TEST

START_TEST(a_version_4_game_keeps_its_rivals_and_their_tells)
{
    Record record;
    Error error;
    int tells = 0;

    ck_assert_msg(record_load_file(&record, TEST_FIXTURES "/rivals-game.json", &error), "%s",
                  error.text);
    ck_assert_ptr_eq(seat_rival(&record.seats[0]), rival_named("pip"));
    ck_assert_ptr_eq(seat_rival(&record.seats[1]), rival_named("quill"));
    ck_assert_str_eq(record.seats[2].rival, "one_to_come");
    ck_assert_ptr_null(seat_rival(&record.seats[2]));
    for (int i = 0; i < record.move_count; i++) {
        tells += record.moves[i].tell;
    }
    ck_assert_int_eq(tells, 4);
    record_replay(&record, record.move_count, &game);
    ck_assert_int_eq(table->scores[1].total, 26);
    record_free(&record);
}
END_TEST

void add_rival_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_in_the_file_is_named, 0, COUNT_OF(MISTAKES));
    tcase_add_test(tests, every_rival_has_a_face_of_their_own_from_the_standard_deck);
    tcase_add_test(tests, tells_go_with_bluffs_and_grow_fainter_along_the_trail);
    tcase_add_test(tests, the_last_rival_turns_her_tell_round_on_the_last_day);
    tcase_add_test(tests, a_tell_is_public_lasts_the_day_and_goes_only_with_a_card);
    tcase_add_test(tests, a_phone_or_a_program_cannot_send_a_tell);
    tcase_add_test(tests, a_version_4_game_keeps_its_rivals_and_their_tells);
}
