/* The turn: planning, doubting, the leader, hiring and the Sheriff's Office. */
#include "tests/engine/support/position.h"

static Refusal attempt_doubt(Seat seat)
{
    return attempt((Move){.kind = MOVE_DOUBT, .seat = seat});
}

/* Slot 6 fires nothing, so this goes straight to step 3. */
static void reach_step_three(int money)
{
    players[0].money = money;
    plan(1, 6);
}

static void reach_sheriff(int money)
{
    reach_step_three(money);
    act(MOVE_VISIT_SHERIFF, 0);
}

START_TEST(any_hand_card_goes_in_any_empty_slot_and_nobody_draws)
{
    MoveList legal;

    set_position(2, 2);
    game_legal_moves(&game, deck, 0, &legal);
    ck_assert_int_eq(legal.count, 24);
    ck_assert_int_eq(attempt((Move){MOVE_PLAN, 0, .card = 4, .slot = 4}), REFUSAL_CARD_NOT_IN_HAND);
    ck_assert_int_eq(attempt((Move){MOVE_PLAN, 0, .card = 1, .slot = 0}), REFUSAL_MALFORMED);
    ck_assert_int_eq(attempt((Move){MOVE_PLAN, 1, .card = 1, .slot = 1}), REFUSAL_NOT_YOUR_TURN);
    plan(1, 4);
    finish_turn();
    plan(1, 4);
    finish_turn();
    ck_assert_int_eq(attempt((Move){MOVE_PLAN, 0, .card = 2, .slot = 4}), REFUSAL_SLOT_TAKEN);
    ck_assert_int_eq(count_bits(game.secrets.cards[0].hand), 3);
}
END_TEST

START_TEST(the_leader_follows_the_slot_whatever_the_card_is_once_a_turn)
{
    set_position(2, 2);
    put_in_crew(0, 0, "sunburnt", "cog");
    plan(1, 3 + _i);
    act(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(players[0].money, 4 + 3 + _i);
    ck_assert_int_eq(attempt_act(MOVE_USE_LEADER, 0), REFUSAL_ALREADY_USED);
}
END_TEST

START_TEST(the_leader_does_nothing_on_six)
{
    set_position(2, 2);
    put_in_crew(0, 0, "steely", "coin");
    plan(1, 6);
    ck_assert_int_eq(attempt_act(MOVE_USE_LEADER, 0), REFUSAL_WRONG_SLOT);
}
END_TEST

START_TEST(abilities_are_optional_and_each_is_finished_before_the_next)
{
    set_position(2, 2);
    put_in_crew(0, 0, "shaggy", "coin");
    plan(2, 2);
    ck_assert_int_eq(attempt_act(MOVE_HIRE, 2), REFUSAL_WRONG_STEP);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_EMPTY_SPACE);
    act(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(table->decision.asker, SOURCE_LEADER);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_DECISION_PENDING);
    pick(0);
    pick(0);
    act(MOVE_END_ABILITIES, 0);
    ck_assert_int_eq(players[0].money, 4);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
}
END_TEST

START_TEST(a_rival_may_doubt_once_at_any_moment_after_the_card_is_down)
{
    set_position(3, 2);
    players[2].free_henchmen = 0;
    ck_assert_int_eq(attempt_doubt(1), REFUSAL_NOTHING_TO_DOUBT);
    plan(3, 1);
    act(MOVE_USE_LEADER, 0);
    doubt(1);
    ck_assert_int_eq(players[1].free_henchmen, 1);
    ck_assert_int_eq(attempt_doubt(0), REFUSAL_OWN_CARD);
    ck_assert_int_eq(attempt_doubt(1), REFUSAL_ALREADY_DOUBTED);
    ck_assert_int_eq(attempt_doubt(2), REFUSAL_NO_FREE_HENCHMAN);
    ck_assert_int_eq(table->decision.purpose, PURPOSE_SCOUT);
    ck_assert_int_eq(players[0].slots[1].face_up, NONE);
}
END_TEST

START_TEST(the_last_call_waits_for_every_rival_in_any_order_and_letting_go_is_final)
{
    set_position(4, 2);
    reach_sheriff(4);
    make((Move){.kind = MOVE_LET_GO, .seat = 2});
    act(MOVE_SELL, 0);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
    ck_assert_int_eq(attempt_doubt(2), REFUSAL_ALREADY_LET_GO);
    doubt(3);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
    make((Move){.kind = MOVE_LET_GO, .seat = 1});
    ck_assert_int_eq(table->active, 1);
    ck_assert_int_eq(attempt_doubt(2), REFUSAL_NOTHING_TO_DOUBT);
}
END_TEST

START_TEST(there_is_no_last_call_when_nobody_could_doubt)
{
    set_position(2, 2);
    players[1].free_henchmen = 0;
    reach_sheriff(4);
    trace();
    act(MOVE_SELL, 0);
    ck_assert_str_eq(trace(), "sold:0 money:2 turn_ended:0 turn_started:1");
}
END_TEST

START_TEST(hiring_pays_the_cost_and_the_saloon_slides_right)
{
    set_position(2, 2);
    uint8_t next_job = game.secrets.jobs[table->pile_size - 1];

    reach_step_three(3);
    ck_assert_int_eq(attempt_act(MOVE_HIRE, 0), REFUSAL_CANNOT_AFFORD);
    act(MOVE_HIRE, 1);
    ck_assert_int_eq(players[0].money, 1);
    ck_assert_int_eq(players[0].crew[0].job, deck_find_job(deck, "cook"));
    ck_assert_int_eq(table->saloon[0].job, next_job);
    ck_assert_int_eq(table->saloon[1].job, deck_find_job(deck, "tracker"));
    ck_assert_int_eq(table->saloon[2].job, deck_find_job(deck, "dealer"));
    ck_assert_int_eq(attempt_act(MOVE_VISIT_SHERIFF, 0), REFUSAL_WRONG_STEP);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_WRONG_STEP);
}
END_TEST

START_TEST(a_cost_is_never_below_zero)
{
    ck_assert_int_eq(scoundrel_cost(deck, scoundrel("ragged", "coin")), 0);
}
END_TEST

START_TEST(a_full_crew_discards_one_of_its_own_to_make_room)
{
    static const char *const jobs[] = {"coin", "cog", "maid", "beggar", "porter"};

    set_position(2, 2);
    for (int space = 0; space < CREW_SPACES; space++) {
        put_in_crew(0, space, "shaggy", jobs[space]);
    }
    reach_step_three(4);
    trace();
    act(MOVE_HIRE, 1);
    ck_assert_int_eq(attempt_act(MOVE_DECLINE, 0), REFUSAL_MUST_CHOOSE);
    pick(2);
    ck_assert_str_eq(trace(), "money:-2 dismissed:maid hired:cook scoundrel_made:0");
    ck_assert_int_eq(table_on_offer(table, TOP_DISCARD).job, deck_find_job(deck, "maid"));
}
END_TEST

START_TEST(a_hire_allows_rearranging_for_a_bounded_number_of_swaps)
{
    set_position(2, 2);
    put_in_crew(0, 0, "shaggy", "coin");
    reach_step_three(4);
    act(MOVE_HIRE, 1);
    ck_assert_int_eq(attempt((Move){MOVE_SWAP_CREW, 0, .space = 2, .other_space = 3}),
                     REFUSAL_EMPTY_SPACE);
    make((Move){MOVE_SWAP_CREW, 0, .space = 4, .other_space = 0});
    ck_assert_int_eq(players[0].crew[4].job, deck_find_job(deck, "coin"));
    for (int swaps = 1; swaps < MAX_SWAPS; swaps++) {
        make((Move){MOVE_SWAP_CREW, 0, .space = 1, .other_space = 4});
    }
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
}
END_TEST

START_TEST(a_lone_scoundrel_is_placed_by_choice_if_its_place_matters)
{
    set_position(2, 2);
    table->saloon[0] = scoundrel("bashful", "coin");
    reach_step_three(4);
    act(MOVE_HIRE, 0);
    ck_assert_int_eq(table->decision.purpose, PURPOSE_ARRANGE);
}
END_TEST

START_TEST(the_sheriff_discards_the_rightmost_scoundrel_before_the_choice)
{
    set_position(2, 2);
    reach_step_three(4);
    ck_assert_int_eq(attempt_act(MOVE_SELL, 0), REFUSAL_WRONG_STEP);
    trace();
    act(MOVE_VISIT_SHERIFF, 0);
    ck_assert_str_eq(trace(), "sheriff:0 run_out:dealer scoundrel_made:0");
    ck_assert_int_eq(attempt_act(MOVE_HIRE, 2), REFUSAL_WRONG_STEP);
    act(MOVE_SELL, 0);
    ck_assert_int_eq(players[0].money, 6);
}
END_TEST

START_TEST(bail_costs_two_dollars_a_henchman_and_needs_that_many_in_jail)
{
    set_position(2, 2);
    reach_sheriff(3);
    ck_assert_int_eq(attempt_act(MOVE_BAIL, 2), REFUSAL_TOO_FEW_JAILED);
    players[0].jailed = 3;
    players[0].free_henchmen = 0;
    ck_assert_int_eq(attempt_act(MOVE_BAIL, 2), REFUSAL_CANNOT_AFFORD);
    players[0].money = 7;
    ck_assert_int_eq(attempt_act(MOVE_BAIL, 3), REFUSAL_MALFORMED);
    act(MOVE_BAIL, 2);
    ck_assert_int_eq(players[0].money, 3);
    ck_assert_int_eq(players[0].free_henchmen, 2);
}
END_TEST

START_TEST(a_bribe_costs_twelve_dollars_on_the_last_day_only)
{
    set_position(2, 2);
    reach_sheriff(11);
    ck_assert_int_eq(attempt_act(MOVE_BRIBE, 0), REFUSAL_NOT_LAST_DAY);
    table->day = 2;
    ck_assert_int_eq(attempt_act(MOVE_BRIBE, 0), REFUSAL_CANNOT_AFFORD);
    players[0].money = 12;
    give_safe(0, 0);
    give_safe(0, 1);
    act(MOVE_BRIBE, 0);
    pick(14);
    pick(0);
    ck_assert_int_eq(players[0].money, 0);
    ck_assert_int_eq(players[0].safes, bit(1) | bit(14));
}
END_TEST

START_TEST(a_bribe_is_not_offered_in_an_empty_town)
{
    set_position(2, 2);
    table->day = 2;
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        give_safe(1, safe);
    }
    reach_sheriff(12);
    ck_assert_int_eq(attempt_act(MOVE_BRIBE, 0), REFUSAL_TOWN_EMPTY);
}
END_TEST

START_TEST(empty_piles_are_remade_from_the_discards)
{
    set_position(2, 2);
    table->pile_size = 0;
    table->discards[table->discard_count++] = scoundrel("shaggy", "coin");
    reach_step_three(4);
    trace();
    act(MOVE_VISIT_SHERIFF, 0);
    ck_assert_str_eq(trace(), "sheriff:0 run_out:dealer reshuffled:0 scoundrel_made:0");
    ck_assert_int_eq(table->pile_size, 1);
    ck_assert_int_eq(bit(table->saloon[0].job) | bit(game.secrets.jobs[0]),
                     bit(deck_find_job(deck, "coin")) | bit(deck_find_job(deck, "dealer")));
}
END_TEST

void add_turn_tests(TCase *tests)
{
    tcase_add_test(tests, any_hand_card_goes_in_any_empty_slot_and_nobody_draws);
    tcase_add_loop_test(tests, the_leader_follows_the_slot_whatever_the_card_is_once_a_turn, 0, 2);
    tcase_add_test(tests, the_leader_does_nothing_on_six);
    tcase_add_test(tests, abilities_are_optional_and_each_is_finished_before_the_next);
    tcase_add_test(tests, a_rival_may_doubt_once_at_any_moment_after_the_card_is_down);
    tcase_add_test(tests, the_last_call_waits_for_every_rival_in_any_order_and_letting_go_is_final);
    tcase_add_test(tests, there_is_no_last_call_when_nobody_could_doubt);
    tcase_add_test(tests, hiring_pays_the_cost_and_the_saloon_slides_right);
    tcase_add_test(tests, a_cost_is_never_below_zero);
    tcase_add_test(tests, a_full_crew_discards_one_of_its_own_to_make_room);
    tcase_add_test(tests, a_hire_allows_rearranging_for_a_bounded_number_of_swaps);
    tcase_add_test(tests, a_lone_scoundrel_is_placed_by_choice_if_its_place_matters);
    tcase_add_test(tests, the_sheriff_discards_the_rightmost_scoundrel_before_the_choice);
    tcase_add_test(tests, bail_costs_two_dollars_a_henchman_and_needs_that_many_in_jail);
    tcase_add_test(tests, a_bribe_costs_twelve_dollars_on_the_last_day_only);
    tcase_add_test(tests, a_bribe_is_not_offered_in_an_empty_town);
    tcase_add_test(tests, empty_piles_are_remade_from_the_discards);
}
