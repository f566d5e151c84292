/* Scouting, marks, stealing, and who knows what. */
#include "tests/engine/support/position.h"

static int value_known_to(Seat viewer, SafeId safe)
{
    View view;

    game_view(&game, viewer, &view);
    return view_safe_value(&view, deck, safe);
}

static void use_leader_on(Slot slot)
{
    plan(1, slot);
    act(MOVE_USE_LEADER, 0);
}

START_TEST(scouting_shows_a_safe_to_the_scout_alone_and_the_mark_may_lie)
{
    set_position(2, 2);
    use_leader_on(1 + _i);
    pick(14);
    ck_assert_int_eq(event_seen_by(last_events.events[0], 1).piece, NONE);
    ck_assert_int_eq(table->decision.safe, 14);
    pick(0);
    ck_assert_int_eq(table->safes[14].marks[0], 0);
    ck_assert_int_eq(value_known_to(0, 14), 7);
    ck_assert_int_eq(value_known_to(0, 13), -1);
    ck_assert_int_eq(value_known_to(1, 14), -1);
    ck_assert_int_eq(value_known_to(SEAT_ROOM, 14), -1);
}
END_TEST

START_TEST(only_a_town_safe_without_your_mark_can_be_scouted)
{
    set_position(2, 2);
    give_mark(0, 3, 0);
    give_mark(1, 4, 0);
    give_safe(1, 5);
    use_leader_on(1);
    ck_assert_int_eq(attempt_act(MOVE_PICK, 3), REFUSAL_ALREADY_MARKED);
    ck_assert_int_eq(attempt_act(MOVE_PICK, 4), REFUSAL_NONE);
    ck_assert_int_eq(attempt_act(MOVE_PICK, 5), REFUSAL_BAD_TARGET);
}
END_TEST

START_TEST(a_scout_whose_true_mark_is_used_must_place_another)
{
    set_position(2, 2);
    give_mark(0, 1, 2);
    use_leader_on(1);
    pick(0);
    ck_assert_int_eq(attempt_act(MOVE_PICK, 2), REFUSAL_BAD_TARGET);
    ck_assert_int_eq(attempt_act(MOVE_DECLINE, 0), REFUSAL_MUST_CHOOSE);
}
END_TEST

START_TEST(with_no_mark_left_a_scout_only_looks)
{
    set_position(2, 2);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        give_mark(0, mark, mark);
    }
    use_leader_on(1);
    pick(14);
    ck_assert_int_eq(value_known_to(0, 14), 7);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
}
END_TEST

START_TEST(with_nothing_to_scout_or_steal_the_ability_does_nothing)
{
    set_position(2, 2);
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        give_safe(1, safe);
    }
    use_leader_on(_i ? 5 : 1);
    ck_assert_int_eq(last_events.count, 1);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
}
END_TEST

START_TEST(a_stolen_safe_brings_its_marks_and_may_be_looked_at)
{
    set_position(2, 2);
    give_mark(1, 9, 4);
    use_leader_on(5);
    pick(9);
    ck_assert_int_eq(players[0].safes, bit(9));
    ck_assert_int_eq(table->town[9], NONE);
    ck_assert_int_eq(table->safes[9].marks[1], 4);
    ck_assert_int_eq(value_known_to(0, 9), 6);
    ck_assert_int_eq(value_known_to(1, 9), -1);
}
END_TEST

START_TEST(over_the_limit_either_safe_goes_back_to_the_space_just_emptied)
{
    SafeId returned = _i ? 0 : 12;

    set_position(2, 2);
    give_safe(0, 0);
    use_leader_on(5);
    pick(12);
    pick(returned);
    ck_assert_int_eq(table->town[12], returned);
    ck_assert_int_eq(players[0].safes, bit(12 - returned));
    ck_assert_int_eq(value_known_to(0, returned), _i ? 4 : 2);
}
END_TEST

START_TEST(the_limit_on_safes_is_the_number_of_the_day)
{
    set_position(2, 3);
    table->day = _i + 1;
    ck_assert_int_eq(table_safe_limit(table, deck, 0), _i + 1);
}
END_TEST

START_TEST(a_location_means_where_a_safe_stands_not_where_it_came_from)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "porter");
    put_in_crew(0, 1, "sunburnt", "bandit");
    plan(3, 3);
    act(MOVE_USE_CREW, 0);
    pick(14);
    pick(0);
    act(MOVE_USE_CREW, 1);
    ck_assert_int_eq(table->decision.options, bit(1) | bit(2) | bit(3) | bit(4) | bit(14));
}
END_TEST

START_TEST(when_the_limit_drops_the_excess_goes_back_at_once)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "teamster");
    put_in_crew(0, 1, "sunburnt", "alchemist");
    plan(3, 3);
    act(MOVE_USE_CREW, 0);
    give_safe(0, 0);
    give_safe(0, 7);
    act(MOVE_USE_CREW, 1);
    trace();
    pick(0);
    pick(7);
    ck_assert_str_eq(trace(), "dismissed:teamster safe_put_back:7 tech:2");
    ck_assert_int_eq(table->town[7], 7);
}
END_TEST

START_TEST(hands_and_face_down_cards_are_known_to_their_owner_alone)
{
    View view;

    set_position(2, 2);
    plan(3, 4);
    ck_assert_int_eq(event_seen_by(last_events.events[0], 0).card, 3);
    ck_assert_int_eq(event_seen_by(last_events.events[0], 1).card, NONE);
    game_view(&game, 0, &view);
    ck_assert_int_eq(view.played[0][4], 3);
    ck_assert_int_eq(view.hand, bit(1) | bit(2) | bit(5));
    game_view(&game, 1, &view);
    ck_assert_int_eq(view.played[0][4], NONE);
    game_view(&game, SEAT_ROOM, &view);
    ck_assert_int_eq(view.played[0][4], NONE);
    ck_assert_int_eq(view.hand, 0);
}
END_TEST

void add_safes_tests(TCase *tests)
{
    tcase_add_loop_test(tests, scouting_shows_a_safe_to_the_scout_alone_and_the_mark_may_lie, 0, 2);
    tcase_add_test(tests, only_a_town_safe_without_your_mark_can_be_scouted);
    tcase_add_test(tests, a_scout_whose_true_mark_is_used_must_place_another);
    tcase_add_test(tests, with_no_mark_left_a_scout_only_looks);
    tcase_add_loop_test(tests, with_nothing_to_scout_or_steal_the_ability_does_nothing, 0, 2);
    tcase_add_test(tests, a_stolen_safe_brings_its_marks_and_may_be_looked_at);
    tcase_add_loop_test(tests, over_the_limit_either_safe_goes_back_to_the_space_just_emptied, 0,
                        2);
    tcase_add_loop_test(tests, the_limit_on_safes_is_the_number_of_the_day, 0, MAX_DAYS);
    tcase_add_test(tests, a_location_means_where_a_safe_stands_not_where_it_came_from);
    tcase_add_test(tests, when_the_limit_drops_the_excess_goes_back_at_once);
    tcase_add_test(tests, hands_and_face_down_cards_are_known_to_their_owner_alone);
}
