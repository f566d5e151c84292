/* What a turn is said to have done, and to whom. */
#include "engine/story/turn_so_far.h"
#include "tests/engine/support/suites.h"

enum { THIEF, VICTIM };

static TurnSoFar turn;

static void happen(Event event)
{
    turn_so_far_observe(&turn, &event);
}

static void start_turn(Seat seat)
{
    happen((Event){EVENT_TURN_STARTED, .seat = seat});
    happen((Event){EVENT_CARD_PLAYED, .seat = seat, .slot = 5});
}

static void start_with_no_safe_held(void)
{
    Table table = {0};

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        table.safes[safe].holder = NONE;
    }
    turn_so_far_start(&turn, &table);
}

static void pick_pocket(void)
{
    happen((Event){EVENT_ABILITY, .seat = THIEF});
    happen((Event){EVENT_MONEY, .seat = THIEF, .rival = VICTIM, .amount = 2});
}

START_TEST(a_chain_adds_up_what_it_earned_and_not_the_sheriffs_money)
{
    start_with_no_safe_held();
    start_turn(THIEF);
    pick_pocket();
    pick_pocket();
    happen((Event){EVENT_MONEY, .seat = THIEF, .rival = NONE, .amount = 3});
    happen((Event){EVENT_SAFE_STOLEN, .seat = THIEF, .safe = 3, .space = 7});
    happen((Event){EVENT_SAFE_SEEN, .seat = THIEF, .safe = 3});
    happen((Event){EVENT_SAFES_SWAPPED, .seat = THIEF});
    happen((Event){EVENT_SHERIFF, .seat = THIEF});
    happen((Event){EVENT_SOLD, .seat = THIEF});
    happen((Event){EVENT_MONEY, .seat = THIEF, .rival = NONE, .amount = 2});

    const Deeds *deeds = &turn.deeds;
    ck_assert(deeds->money == 3 && deeds->sheriff == EVENT_SOLD);
    ck_assert_int_eq(deeds->raided, location_of(7));
    ck_assert(deeds->steals == 1 && deeds->looks == 0 && deeds->opened == 3 && deeds->swaps == 1);
}
END_TEST

START_TEST(only_a_look_that_leaves_a_mark_is_a_scout)
{
    start_with_no_safe_held();
    start_turn(VICTIM);
    happen((Event){EVENT_SAFE_STOLEN, .seat = VICTIM, .safe = 3});
    start_turn(THIEF);
    happen((Event){EVENT_SAFE_SEEN, .seat = THIEF, .safe = 3});
    ck_assert(turn.deeds.looks == 0 && turn.blows[0].kind == BLOW_SAFE_SPIED);
    happen((Event){EVENT_SAFE_SEEN, .seat = THIEF, .safe = 4});
    happen((Event){EVENT_SAFE_SEEN, .seat = THIEF, .safe = 5});
    happen((Event){EVENT_MARK_PLACED, .seat = THIEF, .safe = 5});
    ck_assert(turn.deeds.looks == 1 && turn.deeds.scouts == 1);
}
END_TEST

START_TEST(a_safe_that_was_held_from_the_start_is_spied_on)
{
    Table table = {0};

    table.safes[3].holder = VICTIM;
    turn_so_far_start(&turn, &table);
    start_turn(THIEF);
    happen((Event){EVENT_SAFE_SEEN, .seat = THIEF, .safe = 3});
    ck_assert(turn.deeds.looks == 0 && turn.blow_count == 1);
    ck_assert(turn.blows[0].kind == BLOW_SAFE_SPIED && turn.blows[0].victim == VICTIM);
}
END_TEST

START_TEST(a_blow_is_kept_until_its_victim_plays_a_card)
{
    start_with_no_safe_held();
    start_turn(THIEF);
    pick_pocket();
    pick_pocket();
    ck_assert_int_eq(turn.struck, VICTIM);
    happen((Event){EVENT_TURN_STARTED, .seat = VICTIM});
    ck_assert(turn.blow_count == 1 && turn.struck == NONE);
    ck_assert(turn.blows[0].kind == BLOW_ROBBED && turn.blows[0].amount == 4);
    happen((Event){EVENT_CARD_PLAYED, .seat = VICTIM, .slot = 3});
    ck_assert_int_eq(turn.blow_count, 0);
}
END_TEST

START_TEST(the_showdown_is_nobodys_doing)
{
    start_with_no_safe_held();
    start_turn(THIEF);
    happen((Event){.kind = EVENT_SHOWDOWN});
    happen((Event){EVENT_REPUTATION, .seat = VICTIM, .amount = -1});
    ck_assert_int_eq(turn.blow_count, 0);
}
END_TEST

START_TEST(deeds_keep_their_order_and_a_wiped_mark_is_not_a_lifted_one)
{
    const Deeds *deeds = &turn.deeds;

    start_with_no_safe_held();
    start_turn(THIEF);
    happen((Event){EVENT_MARK_REMOVED, .seat = VICTIM});
    happen((Event){EVENT_MONEY, .seat = THIEF, .rival = NONE, .amount = -3});
    happen((Event){EVENT_HIRED, .seat = THIEF});
    happen((Event){EVENT_MONEY, .seat = THIEF, .rival = NONE, .amount = 1});
    happen((Event){EVENT_HIRED, .seat = THIEF});
    ck_assert(turn.blow_count == 1 && deeds->marks_lifted == 0);
    ck_assert(turn.blows[0].at == 1 && deeds->first_at[EVENT_HIRED] == 3);
    ck_assert(deeds->first_at[EVENT_MONEY] == 4 && deeds->last_hire_at == 5);
}
END_TEST

START_TEST(each_wiped_mark_is_a_blow_to_its_owner)
{
    start_with_no_safe_held();
    start_turn(THIEF);
    happen((Event){EVENT_MARK_REMOVED, .seat = THIEF, .mark = 1});
    happen((Event){EVENT_MARK_REMOVED, .seat = VICTIM, .mark = 5});
    happen((Event){EVENT_MARK_REMOVED, .seat = VICTIM, .mark = 2});
    ck_assert(turn.blow_count == 2 && turn.struck == VICTIM);
    ck_assert(turn.blows[0].kind == BLOW_MARK_WIPED && turn.blows[0].by == THIEF);
    ck_assert(turn.blows[0].amount == 5 && turn.blows[1].amount == 2);
}
END_TEST

START_TEST(a_doubt_that_is_called_off_is_a_blow_to_the_doubter)
{
    start_with_no_safe_held();
    start_turn(THIEF);
    happen((Event){EVENT_DOUBT_DROPPED, .seat = VICTIM, .rival = THIEF, .slot = 3});
    ck_assert_int_eq(turn.struck, VICTIM);
    ck_assert(turn.blows[0].kind == BLOW_CALLED_OFF && turn.blows[0].amount == 3);
}
END_TEST

void add_turn_so_far_tests(TCase *tests)
{
    tcase_add_test(tests, a_chain_adds_up_what_it_earned_and_not_the_sheriffs_money);
    tcase_add_test(tests, only_a_look_that_leaves_a_mark_is_a_scout);
    tcase_add_test(tests, a_safe_that_was_held_from_the_start_is_spied_on);
    tcase_add_test(tests, a_blow_is_kept_until_its_victim_plays_a_card);
    tcase_add_test(tests, each_wiped_mark_is_a_blow_to_its_owner);
    tcase_add_test(tests, a_doubt_that_is_called_off_is_a_blow_to_the_doubter);
    tcase_add_test(tests, the_showdown_is_nobodys_doing);
    tcase_add_test(tests, deeds_keep_their_order_and_a_wiped_mark_is_not_a_lifted_one);
}
