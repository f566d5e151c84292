/* Icons, and the operations on marks and doubts, each with a value worked out from its text. */
#include <string.h>

#include "engine/cards/card_text.h"
#include "engine/prompt/payout.h"
#include "engine/record/wire.h"
#include "tests/engine/support/position.h"

/* Its safes and marks are the fixed deck's. Mark 0 is the 2, and mark 6 the blank. */
static const char CARDS[] =
    "{'version': 2, 'numbers': {'marks': [2, 3, 4, 5, 6, 7, 0]},"
    " 'traits': [{'id': 'ancient', 'slots': [3], 'tech': 1}, {'id': 'steely', 'slots': [3]},"
    "            {'id': 'ragged', 'slots': [3]}],"
    " 'jobs': [{'id': 'tracker', 'effect': [{'do': 'icons', 'amount': 2}]},"
    "  {'id': 'cook', 'effect': [{'do': 'gain', 'per': 'icon'}]},"
    "  {'id': 'dealer', 'effect': [{'do': 'dismiss'}, {'do': 'arrange'}]},"
    "  {'id': 'mime', 'effect': [{'do': 'copy_neighbour'}]},"
    "  {'id': 'vouch', 'effect': [{'do': 'vouch'}, {'do': 'gain', 'amount': 5}]},"
    "  {'id': 'expose', 'effect': [{'do': 'expose'}, {'do': 'gain', 'amount': 5}]},"
    "  {'id': 'wipe', 'effect': [{'do': 'wipe_marks'}, {'do': 'gain', 'per': 'safe_mark'}]},"
    "  {'id': 'doubt', 'effect': [{'do': 'doubt'}, {'do': 'gain', 'per': 'doubt'}]},"
    "  {'id': 'call-off', 'effect': [{'do': 'call_off'}]}]}";

enum { MARK_2, MARK_3, MARK_4, BLANK = 6, SAFE_OF_4 = 0, SAFE_OF_2 = 5, SAFE_OF_3 = 6 };

static Deck *cards;

static void load_cards(void)
{
    char text[sizeof CARDS];
    Error error = {0};

    for (size_t i = 0; i < sizeof CARDS; i++) {
        text[i] = (char)(CARDS[i] == '\'' ? '"' : CARDS[i]);
    }
    cards = deck_load_text(text, strlen(text), "cards", &error);
    ck_assert_msg(cards, "%s", error.text);
    memcpy(cards->pieces, deck->pieces, sizeof cards->pieces);
    deck = cards;
    set_position(3, 2);
    table->pile_size = table->discard_count = 0;
}

static void free_cards(void)
{
    deck_free(cards);
}

static void use(const char *job)
{
    put_in_crew(0, 1, "ancient", job);
    plan(3, 3);
    act(MOVE_USE_CREW, 1);
    trace();
}

/* Everybody plays an ace on slot 2, and seat 0's is doubted by both rivals. */
static void play_a_round_of_bluffs(void)
{
    for (int seat = 0; seat < 3; seat++) {
        plan(1, 2);
        for (int rival = 1; seat == 0 && rival < 3; rival++) {
            doubt(rival);
        }
        finish_turn();
    }
}

static Score score_of(Seat seat)
{
    View view;

    game_view(&game, seat, &view);
    return view_score(&view, deck, seat);
}

START_TEST(icons_go_on_the_scoundrel_and_count_wherever_icons_do)
{
    View view;

    put_in_crew(0, 0, "steely", "cook");
    use("tracker");
    act(MOVE_USE_CREW, 0);
    ck_assert_str_eq(trace(), "ability:0 money:3");
    ck_assert_int_eq(score_of(0).icons, 3);
    ck_assert_int_eq(score_of(0).earned, 0);
    game_view(&game, SEAT_ROOM, &view);
    json_t *json = view_to_json(&view, deck);
    json_t *crew = json_object_get(json_array_get(json_object_get(json, "players"), 0), "crew");

    ck_assert_int_eq(json_integer_value(json_object_get(json_array_get(crew, 1), "tech")), 3);
    ck_assert_int_eq(json_array_size(json_object_get(json, "score_parts")), 4);
    json_decref(json);
}
END_TEST

START_TEST(icons_move_with_a_scoundrel_and_leave_with_it)
{
    put_in_crew(0, 0, "steely", "mime");
    put_in_crew(0, 2, "ragged", "dealer");
    use("tracker");
    act(MOVE_USE_CREW, 0);
    ck_assert_int_eq(table_icons_at(table, deck, 0, 0), 2);
    act(MOVE_USE_CREW, 2);
    pick(1);
    make((Move){MOVE_SWAP_CREW, 0, .space = 0, .other_space = 4});
    ck_assert_int_eq(table_icons_at(table, deck, 0, 4), 2);
    ck_assert_int_eq(players[0].icons[0] + players[0].icons[1], 0);
    ck_assert_int_eq(score_of(0).total, 2);
}
END_TEST

START_TEST(a_slots_payout_counts_icons_as_tech)
{
    View view;

    put_in_crew(0, 0, "steely", "tracker");
    put_in_crew(0, 1, "ragged", "vouch");
    give_mark(0, SAFE_OF_2, MARK_2);
    game_view(&game, 1, &view);
    Payout payout = slot_payout(&view, deck, 0, 3);

    ck_assert_int_eq(payout.tech, 2);
    ck_assert_int_eq(payout.money, 3); /* the leader's: nobody is told that the mark is true */
    ck_assert(payout.more);
}
END_TEST

START_TEST(scoring_has_four_lines)
{
    int lines = 0;

    table->day = table->days;
    finish_day();
    for (int i = 0; i < last_events.count; i++) {
        lines += last_events.events[i].kind == EVENT_SCORED;
    }
    ck_assert_int_eq(lines, 3 * 4);
}
END_TEST

START_TEST(vouching_shows_the_safe_and_pays_only_for_the_truth)
{
    View room;

    give_mark(0, SAFE_OF_2, MARK_2);
    give_mark(0, SAFE_OF_3, MARK_4);
    give_mark(0, SAFE_OF_4, BLANK);
    give_mark(1, 1, MARK_4);
    use("vouch");
    ck_assert_uint_eq(table->decision.options, bit(SAFE_OF_2) | bit(SAFE_OF_3));
    pick(_i ? SAFE_OF_2 : SAFE_OF_3);
    ck_assert_str_eq(trace(), _i ? "safe_shown:0 money:5" : "safe_shown:0");
    game_view(&game, SEAT_ROOM, &room);
    ck_assert_int_eq(view_safe_value(&room, deck, SAFE_OF_2), _i ? 2 : -1);
}
END_TEST

START_TEST(exposing_pays_if_any_rival_lied_and_a_blank_is_no_lie)
{
    static const Mark second[] = {BLANK, MARK_3, MARK_4};

    give_safe(1, SAFE_OF_3);
    give_mark(0, SAFE_OF_3, MARK_2);
    give_mark(1, SAFE_OF_3, MARK_3);
    give_mark(2, SAFE_OF_3, second[_i]);
    use("expose");
    pick(SAFE_OF_3);
    ck_assert_int_eq(players[0].money, second[_i] == MARK_4 ? 4 + 5 : 4);
}
END_TEST

START_TEST(a_safe_is_shown_only_once_and_declining_pays_nothing)
{
    give_mark(1, SAFE_OF_2, MARK_4);
    give_mark(1, SAFE_OF_3, MARK_2);
    table->safes[SAFE_OF_2].seen_by = EVERYONE;
    use("expose");
    ck_assert_uint_eq(table->decision.options, bit(SAFE_OF_3));
    act(MOVE_DECLINE, 0);
    ck_assert_str_eq(trace(), "");
}
END_TEST

START_TEST(wiping_returns_rivals_marks_and_costs_the_holder_their_point)
{
    give_safe(1, SAFE_OF_3);
    give_mark(0, SAFE_OF_3, MARK_2);
    give_mark(1, SAFE_OF_3, MARK_3);
    give_mark(2, SAFE_OF_3, MARK_3);
    give_safe(0, SAFE_OF_4);
    give_mark(1, SAFE_OF_4, BLANK);
    give_mark(2, SAFE_OF_4, MARK_4);
    ck_assert_int_eq(score_of(1).marks, 2);
    use("wipe");
    pick(SAFE_OF_3);
    ck_assert_str_eq(trace(), "mark_removed:1@6 mark_removed:1@6 money:2");
    ck_assert_int_eq(score_of(1).marks, 0);
    ck_assert(has_bit(players[2].marks, MARK_3) && !has_bit(players[0].marks, MARK_2));
}
END_TEST

START_TEST(a_late_doubt_is_settled_like_any_other)
{
    play_a_round_of_bluffs();
    use("doubt");
    ck_assert_uint_eq(table->decision.options, bit(card_target(1, 2)) | bit(card_target(2, 2)));
    pick(card_target(2, 2));
    ck_assert_str_eq(trace(), "doubted:0 money:1");
    finish_day();
    ck_assert_int_eq(players[0].reputation, 1 - 1);
    ck_assert_int_eq(players[1].reputation, 1);
    ck_assert_int_eq(players[2].reputation, 1 - 1);
}
END_TEST

START_TEST(a_late_doubt_needs_a_free_henchman)
{
    play_a_round_of_bluffs();
    players[0].free_henchmen = 0;
    players[0].jailed = HENCHMEN;
    use("doubt");
    ck_assert(!table_is_deciding(table));
}
END_TEST

START_TEST(a_doubt_that_is_called_off_is_never_settled)
{
    play_a_round_of_bluffs();
    put_in_crew(0, 1, "ancient", "call-off");
    plan(3, 3);
    doubt(1);
    act(MOVE_USE_CREW, 1);
    ck_assert_uint_eq(table->decision.options, bit(card_target(0, 2)));
    trace();
    pick(card_target(0, 2));
    ck_assert_str_eq(trace(), "doubt_dropped:1 doubt_dropped:2");
    finish_day();
    ck_assert_int_eq(players[0].reputation, 0);
    ck_assert_int_eq(players[2].free_henchmen, 2);
}
END_TEST

START_TEST(the_conditions_on_crews_and_henchmen_turn_where_they_say)
{
    for (int space = 0; space < CREW_SPACES; space++) {
        put_in_crew(0, space, "steely", "cook");
        ck_assert(table_condition_holds(table, deck, 0, 0, IF_SMALL_CREW) == (space + 1 <= 3));
        ck_assert(table_condition_holds(table, deck, 0, 0, IF_BIG_CREW) == (space + 1 >= 4));
    }
    ck_assert(!table_condition_holds(table, deck, 1, 0, IF_DOUBTING));
    ck_assert(table_condition_holds(table, deck, 1, 0, IF_HENCHMAN_FREE));
    players[1].free_henchmen = 1;
    players[1].jailed = 2;
    plan(3, 3);
    doubt(1);
    ck_assert(table_condition_holds(table, deck, 1, 0, IF_DOUBTING));
    ck_assert(!table_condition_holds(table, deck, 1, 0, IF_HENCHMAN_FREE));
}
END_TEST

START_TEST(a_test_of_marks_reads_as_one_sentence)
{
    const Job *job = &deck->jobs[deck_find_job(deck, "expose")];

    ck_assert_str_eq(job_effect(job, LANGUAGE_EN).text,
                     "Show everyone a safe that a rival marked; if a rival's mark lies, gain $5.");
    ck_assert_str_eq(job_effect(job, LANGUAGE_ZH).text,
                     "当众打开一个有对手标志的保险箱，若有对手的标志不实，获得5元。");
}
END_TEST

void add_operations_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, load_cards, free_cards);
    tcase_add_test(tests, icons_go_on_the_scoundrel_and_count_wherever_icons_do);
    tcase_add_test(tests, icons_move_with_a_scoundrel_and_leave_with_it);
    tcase_add_test(tests, a_slots_payout_counts_icons_as_tech);
    tcase_add_test(tests, scoring_has_four_lines);
    tcase_add_loop_test(tests, vouching_shows_the_safe_and_pays_only_for_the_truth, 0, 2);
    tcase_add_loop_test(tests, exposing_pays_if_any_rival_lied_and_a_blank_is_no_lie, 0, 3);
    tcase_add_test(tests, a_safe_is_shown_only_once_and_declining_pays_nothing);
    tcase_add_test(tests, wiping_returns_rivals_marks_and_costs_the_holder_their_point);
    tcase_add_test(tests, a_late_doubt_is_settled_like_any_other);
    tcase_add_test(tests, a_late_doubt_needs_a_free_henchman);
    tcase_add_test(tests, a_doubt_that_is_called_off_is_never_settled);
    tcase_add_test(tests, the_conditions_on_crews_and_henchmen_turn_where_they_say);
    tcase_add_test(tests, a_test_of_marks_reads_as_one_sentence);
}
