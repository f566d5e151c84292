/* The story of the known game. The values were counted from its moves, and not by story.c. */
#include <stdio.h>
#include <string.h>

#include "engine/story/awards.h"
#include "tests/engine/support/suites.h"
#include "tests/support/known_record.h"

static Story known_story(void)
{
    Record record = known_record();
    Story story;

    story_tell(&story, &record);
    record_free(&record);
    return story;
}

START_TEST(every_card_is_told_with_its_doubters)
{
    static const char *const expected[] = {"22 33 01 65 11 22 46 55 ", "11 05 44 32 55 22 44 66 ",
                                           "22 04 55 66 44 05 11 36 "};
    Story story = known_story();
    char told[MAX_PLAYERS][64] = {0};

    ck_assert_int_eq(story.turn_count, 24);
    for (const Plan *plan = story.plans; plan < story.plans + story.turn_count; plan++) {
        char *line = told[plan->seat];
        snprintf(line + strlen(line), sizeof *told - strlen(line), "%d%d ", plan->card, plan->slot);
    }
    for (Seat seat = 0; seat < 3; seat++) {
        ck_assert_str_eq(told[seat], expected[seat]);
    }
    ck_assert_int_eq(story.plans[3].move, 23);
    ck_assert_int_eq(story.plans[3].doubters, bit(0) | bit(2));
    ck_assert_int_eq(story.plans[8].doubters, 0);
}
END_TEST

START_TEST(deeds_are_counted_for_each_player)
{
    static const int expected[DEED_COUNT][3] = {
        [DEED_BLUFFS] = {3, 2, 3},        [DEED_BLUFFS_WORKED] = {3, 1, 0},
        [DEED_DOUBTS_RIGHT] = {2, 2, 1},  [DEED_DOUBTS_WRONG] = {3, 1, 4},
        [DEED_RIVALS_JAILED] = {3, 3, 2}, [DEED_LIES] = {4, 0, 1},
        [DEED_LONGEST_CHAIN] = {5, 4, 3}, [DEED_INCOME] = {21, 28, 26},
        [DEED_COMEBACK] = {0, 3, 0},
    };
    Story story = known_story();

    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        for (Seat seat = 0; seat < 3; seat++) {
            ck_assert_msg(story.deeds[seat][deed] == expected[deed][seat],
                          "deed %d of seat %d is %d", deed, seat, story.deeds[seat][deed]);
        }
    }
}
END_TEST

START_TEST(a_wrong_number_is_a_lie_and_the_blank_is_not)
{
    static const Lie expected[] = {
        {59, 0, 11, 0, false, 0}, {106, 0, 12, 5, true, 1 << 2}, {150, 2, 14, 5, false, 0},
        {160, 0, 7, 2, true, 0},  {162, 0, 6, 3, true, 1 << 2},
    };
    Story story = known_story();

    ck_assert_int_eq(story.lie_count, COUNT_OF(expected));
    for (int i = 0; i < story.lie_count; i++) {
        const Lie *lie = &story.lies[i];
        ck_assert_int_eq(lie->move, expected[i].move);
        ck_assert_int_eq(lie->seat, expected[i].seat);
        ck_assert_int_eq(lie->safe, expected[i].safe);
        ck_assert_int_eq(lie->mark, expected[i].mark);
        ck_assert_int_eq(lie->forced, expected[i].forced);
        ck_assert_int_eq(lie->fooled, expected[i].fooled);
    }
}
END_TEST

START_TEST(the_safes_that_nobody_took_are_found)
{
    Story story = known_story();

    ck_assert_int_eq(story.best_left, 4);
    ck_assert_mem_eq(story.left_out, ((Piece[]){5, 9, 13}), LOCATION_COUNT);
}
END_TEST

START_TEST(the_chart_counts_hidden_safes_and_ends_at_the_final_scores)
{
    Story story = known_story();

    ck_assert_mem_eq(story.scores[3], ((int16_t[]){0, 0, 0}), 3 * sizeof(int16_t));
    ck_assert_mem_eq(story.scores[4], ((int16_t[]){0, 8, 0}), 3 * sizeof(int16_t));
    ck_assert_mem_eq(story.scores[12], ((int16_t[]){12, 9, 10}), 3 * sizeof(int16_t));
    ck_assert_mem_eq(story.scores[24], ((int16_t[]){24, 24, 19}), 3 * sizeof(int16_t));
}
END_TEST

START_TEST(awards_go_round_the_table_and_a_shared_lead_earns_none)
{
    Story story = known_story();
    Award awards[MAX_AWARDS];
    char told[256] = "";

    for (int i = 0, count = story_awards(&story, awards); i < count; i++) {
        snprintf(told + strlen(told), sizeof told - strlen(told), "%s %d %d, ", awards[i].name,
                 awards[i].seat, awards[i].amount);
    }
    ck_assert_str_eq(told, "silver_tongue 0 3, jailbird 2 4, tycoon 1 28, forger 0 4, "
                           "ringleader 0 5, ");
}
END_TEST

START_TEST(doing_something_once_earns_no_award)
{
    Story story = {.end.table.player_count = 2, .deeds[1][DEED_DOUBTS_RIGHT] = 1};
    Award awards[MAX_AWARDS];

    ck_assert_int_eq(story_awards(&story, awards), 0);
    story.deeds[1][DEED_DOUBTS_RIGHT] = 2;
    ck_assert_int_eq(story_awards(&story, awards), 1);
    ck_assert_str_eq(awards[0].name, "hawk_eye");
}
END_TEST

void add_story_tests(TCase *tests)
{
    tcase_add_test(tests, every_card_is_told_with_its_doubters);
    tcase_add_test(tests, deeds_are_counted_for_each_player);
    tcase_add_test(tests, a_wrong_number_is_a_lie_and_the_blank_is_not);
    tcase_add_test(tests, the_safes_that_nobody_took_are_found);
    tcase_add_test(tests, the_chart_counts_hidden_safes_and_ends_at_the_final_scores);
    tcase_add_test(tests, awards_go_round_the_table_and_a_shared_lead_earns_none);
    tcase_add_test(tests, doing_something_once_earns_no_award);
}
