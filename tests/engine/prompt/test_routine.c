/* What a player is not asked about, and what one press collects. */
#include "engine/prompt/routine.h"
#include "tests/engine/support/position.h"

static int routine_kind(void)
{
    Move move;

    return routine_move(table, deck, &move) != ROUTINE_NONE ? move.kind : NONE;
}

START_TEST(free_abilities_fire_in_their_best_order)
{
    MoveList list;

    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "bartender");
    put_in_crew(0, 1, "sunburnt", "tycoon");  /* has a price */
    put_in_crew(0, 2, "sunburnt", "tracker"); /* has a choice */
    put_in_crew(0, 3, "hungry", "coin");      /* only while poorest, so first */
    players[0].money = players[1].money = 6;
    plan(2, 4);
    Payout payout = list_free_abilities(table, deck, &list);

    ck_assert_int_eq(list.count, 3);
    ck_assert_int_eq(list.moves[0].space, 3);
    ck_assert_int_eq(payout.money, 7 + 3 + 4);
    ck_assert_int_eq(payout.fires, bit(0) | bit(3));
}
END_TEST

START_TEST(collecting_never_costs_an_ability_with_a_choice)
{
    MoveList list;

    set_position(2, 2);
    put_in_crew(0, 0, "hungry", "tracker");
    put_in_crew(0, 1, "sunburnt", "cog");
    plan(2, 4);
    ck_assert_int_eq(list_free_abilities(table, deck, &list).money, 0);
    ck_assert_int_eq(list.count, 1);
}
END_TEST

START_TEST(abilities_that_would_do_nothing_are_skipped)
{
    set_position(3, 2);
    put_in_crew(0, 0, "sunburnt", "banker");     /* $2 for each of no safes */
    put_in_crew(0, 2, "greedy", "diva");         /* $1, for nothing */
    put_in_crew(0, 4, "sunburnt", "pickpocket"); /* from rivals with no money */
    players[1].money = players[2].money = 0;
    plan(3, 3);
    ck_assert_int_eq(routine_kind(), MOVE_USE_LEADER);
    act(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(routine_kind(), MOVE_END_ABILITIES);
    players[2].money = 1;
    ck_assert_int_eq(routine_kind(), MOVE_USE_CREW);
}
END_TEST

START_TEST(turning_a_card_up_is_offered_whether_or_not_it_would_pay)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", _i < 2 ? "preacher" : "gambler");
    plan(_i % 2 ? 3 : 2, 3);
    act(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(routine_kind(), MOVE_USE_CREW);
    act(MOVE_USE_CREW, 0);
    ck_assert(table->decision.can_decline);
    ck_assert_int_eq(routine_kind(), NONE);
}
END_TEST

START_TEST(a_lone_ability_is_presumed_unless_it_has_a_price)
{
    Move move;

    set_position(2, 2);
    put_in_crew(0, 0, "ancient", _i ? "tinkerer" : "coin");
    plan(2, 6);
    ck_assert_int_eq(routine_move(table, deck, &move), _i ? ROUTINE_NONE : ROUTINE_PRESUMED);
}
END_TEST

START_TEST(arranging_matters_only_if_some_order_works_differently)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "foreman");
    ck_assert(!arranging_matters(table, deck)); /* with nobody to stand beside */
    put_in_crew(0, 1, "sunburnt", "coin");
    ck_assert(arranging_matters(table, deck));

    put_in_crew(0, 0, "sunburnt", "cook");
    put_in_crew(0, 1, "lonesome", "coin");
    put_in_crew(0, 2, "sunburnt", "cog");
    put_in_crew(0, 3, "sunburnt", "banker");
    ck_assert(arranging_matters(table, deck)); /* two swaps from being alone */
    put_in_crew(0, 4, "sunburnt", "maid");
    ck_assert(!arranging_matters(table, deck));
}
END_TEST

START_TEST(a_lone_scoundrel_is_arranged_only_to_reach_an_end)
{
    set_position(2, 2);
    put_in_crew(0, _i, "bashful", "coin");
    ck_assert(arranging_matters(table, deck) == (_i > 0 && _i < CREW_SPACES - 1));
}
END_TEST

START_TEST(a_crew_that_will_never_act_again_is_not_arranged)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "foreman");
    table->day = 1 + _i;
    players[0].slots_used = bit(1) | bit(2) | bit(3);
    plan(5, 6);
    act(MOVE_HIRE, 2);
    ck_assert_int_eq(table->decision.purpose, PURPOSE_ARRANGE);
    ck_assert_int_eq(routine_kind(), table->day == table->days ? MOVE_DONE_ARRANGING : NONE);
}
END_TEST

START_TEST(a_scout_that_can_learn_nothing_and_leave_no_mark_takes_itself)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "tracker");
    for (SafeId safe = 0; safe < SAFE_COUNT; safe++) {
        table->safes[safe].seen_by = bit(0);
    }
    plan(2, 4);
    act(MOVE_USE_CREW, 0);
    ck_assert_int_eq(routine_kind(), NONE);
    players[0].marks = 0;
    ck_assert_int_eq(routine_kind(), MOVE_PICK);
    table->safes[SAFE_COUNT - 1].seen_by = 0;
    ck_assert_int_eq(routine_kind(), NONE);
}
END_TEST

void add_routine_tests(TCase *tests)
{
    tcase_add_test(tests, free_abilities_fire_in_their_best_order);
    tcase_add_test(tests, collecting_never_costs_an_ability_with_a_choice);
    tcase_add_test(tests, abilities_that_would_do_nothing_are_skipped);
    tcase_add_loop_test(tests, turning_a_card_up_is_offered_whether_or_not_it_would_pay, 0, 4);
    tcase_add_loop_test(tests, a_lone_ability_is_presumed_unless_it_has_a_price, 0, 2);
    tcase_add_loop_test(tests, a_crew_that_will_never_act_again_is_not_arranged, 0, 2);
    tcase_add_loop_test(tests, a_lone_scoundrel_is_arranged_only_to_reach_an_end, 0, CREW_SPACES);
    tcase_add_test(tests, a_scout_that_can_learn_nothing_and_leave_no_mark_takes_itself);
    tcase_add_test(tests, arranging_matters_only_if_some_order_works_differently);
}
