/* Abilities that set off, copy, hire, move or outlast one another. */
#include "tests/engine/support/position.h"

/* A crew from the left, all firing on slot 3, with that slot played. */
static void set_crew(const char *const *jobs)
{
    set_position(2, 2);
    for (int space = 0; jobs[space]; space++) {
        put_in_crew(0, space, "sunburnt", jobs[space]);
    }
    plan(3, 3);
    trace();
}

#define SET_CREW(...) set_crew((const char *const[]){__VA_ARGS__, NULL})

START_TEST(a_scoundrel_is_used_once_a_turn_and_again_the_next)
{
    SET_CREW("coin");
    act(MOVE_USE_CREW, 0);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_ALREADY_USED);
    finish_turn();
    plan(1, 1);
    finish_turn();
    plan(1, 4);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_NONE);
}
END_TEST

START_TEST(a_scoundrel_resolves_at_most_twice_a_turn)
{
    SET_CREW("conductor", "cog", "foreman");
    act(MOVE_USE_CREW, 0);
    act(MOVE_USE_CREW, 2);
    ck_assert_int_eq(players[0].tech, 2);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_ALREADY_USED);
}
END_TEST

START_TEST(two_scoundrels_that_fire_each_other_stop)
{
    SET_CREW("conductor", "foreman");
    act(MOVE_USE_CREW, 0);
    ck_assert_str_eq(trace(), "ability:0 ability:1 ability:0 ability:1 money:1 money:1");
}
END_TEST

START_TEST(firing_twice_counts_towards_the_limit)
{
    SET_CREW("conductor");
    put_in_crew(0, 1, "clockwork", "cog");
    act(MOVE_USE_CREW, 0);
    act(MOVE_USE_CREW, 1);
    ck_assert_int_eq(players[0].tech, 2);
}
END_TEST

START_TEST(a_fired_neighbour_ignores_its_trait)
{
    SET_CREW("conductor");
    put_in_crew(0, 1, "venomous", "cog");
    act(MOVE_USE_CREW, 0);
    ck_assert_str_eq(trace(), "ability:0 ability:1 tech:1");
}
END_TEST

START_TEST(a_copy_is_a_use_of_the_copier_done_from_its_own_space)
{
    SET_CREW("mime", "mailman");
    act(MOVE_USE_CREW, 0);
    ck_assert_str_eq(trace(), "ability:0 copied:mailman money:1 money:2");
    ck_assert(!roster_has(&table->turn.resolved[0], deck_find_job(deck, "mailman")));
}
END_TEST

START_TEST(jobs_that_copy_or_last_cannot_be_copied)
{
    SET_CREW("magician", "mime", "teamster");
    act(MOVE_USE_CREW, 1);
    ck_assert_str_eq(trace(), "ability:1");
}
END_TEST

START_TEST(already_used_and_switched_on_follow_a_scoundrel_that_moves)
{
    SET_CREW("teamster", "ringmaster");
    act(MOVE_USE_CREW, 0);
    act(MOVE_USE_CREW, 1);
    make((Move){MOVE_SWAP_CREW, 0, .space = 0, .other_space = 4});
    act(MOVE_DONE_ARRANGING, 0);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 4), REFUSAL_ALREADY_USED);
    ck_assert_int_eq(players[0].switched_on, bit(4));
}
END_TEST

START_TEST(a_discarded_scoundrel_cannot_fire_but_its_earned_tech_stays)
{
    SET_CREW("cog", "undertaker");
    act(MOVE_USE_CREW, 0);
    act(MOVE_USE_CREW, 1);
    ck_assert_int_eq(attempt_act(MOVE_PICK, 1), REFUSAL_BAD_TARGET);
    pick(0);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 0), REFUSAL_EMPTY_SPACE);
    ck_assert_int_eq(players[0].tech, 2);
}
END_TEST

START_TEST(an_extra_hire_cannot_be_set_off_and_step_three_still_happens)
{
    SET_CREW("recruiter");
    put_in_crew(0, 2, "sunburnt", "conductor");
    table->saloon[0] = scoundrel("sunburnt", "cog");
    act(MOVE_USE_CREW, 0);
    pick(0);
    act(MOVE_DONE_ARRANGING, 0);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_ALREADY_USED);
    act(MOVE_USE_CREW, 2);
    act(MOVE_END_ABILITIES, 0);
    ck_assert_int_eq(players[0].tech, 0);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
}
END_TEST

START_TEST(an_extra_hire_fires_if_its_trait_says_when_hired)
{
    SET_CREW("recruiter");
    table->saloon[0] = scoundrel("hasty", "cog");
    act(MOVE_USE_CREW, 0);
    pick(0);
    act(MOVE_DONE_ARRANGING, 0);
    ck_assert_int_eq(table->decision.asker, 1);
    act(_i ? MOVE_PICK : MOVE_DECLINE, 0);
    ck_assert_int_eq(players[0].tech, _i);
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_ALREADY_USED);
}
END_TEST

START_TEST(rehiring_into_a_full_crew_takes_the_old_top_discard)
{
    SET_CREW("medium", "coin", "cog", "maid", "porter");
    table->discards[table->discard_count++] = scoundrel("steely", "lawyer");
    act(MOVE_USE_CREW, 0);
    pick(TOP_DISCARD);
    pick(3);
    ck_assert_int_eq(players[0].crew[3].job, deck_find_job(deck, "lawyer"));
    ck_assert_int_eq(table->discard_count, 1);
    ck_assert_int_eq(table->discards[0].job, deck_find_job(deck, "maid"));
}
END_TEST

START_TEST(no_more_is_taken_than_a_rival_has)
{
    SET_CREW("pickpocket");
    players[1].money = 1;
    act(MOVE_USE_CREW, 0);
    ck_assert_int_eq(players[0].money, 5);
    ck_assert_int_eq(players[1].money, 0);
}
END_TEST

START_TEST(a_price_that_is_not_met_buys_nothing)
{
    SET_CREW("conductor", "tycoon", "chemist", "alchemist");
    players[0].free_henchmen = 0;
    ck_assert_int_eq(attempt_act(MOVE_USE_CREW, 1), REFUSAL_CANNOT_AFFORD);
    act(MOVE_USE_CREW, 0);
    act(MOVE_USE_CREW, 2);
    act(MOVE_USE_CREW, 3);
    act(MOVE_DECLINE, 0);
    ck_assert_str_eq(trace(), "ability:0 ability:1 ability:2 ability:3");
}
END_TEST

START_TEST(a_reveal_is_offered_for_any_card_but_pays_only_for_the_right_kind)
{
    SET_CREW("gambler", "preacher");
    act(MOVE_USE_CREW, 0);
    pick(card_target(0, 3));
    act(MOVE_USE_CREW, 1);
    ck_assert_str_eq(trace(), "ability:0 card_revealed:3 ability:1");
}
END_TEST

START_TEST(lasting_jobs_work_only_once_switched_on)
{
    SET_CREW("auctioneer", "smuggler", "barber", "teamster");
    for (int on = 0; on <= 1; on++) {
        ck_assert_int_eq(table_hire_cost(table, deck, 0, table->saloon[0], 0), on ? 2 : 4);
        ck_assert_int_eq(table_hire_cost(table, deck, 0, table->saloon[2], 0), on ? 0 : 1);
        ck_assert_int_eq(table_bribe_cost(table, deck, 0), on ? 5 : 12);
        ck_assert_int_eq(table_sale_price(table, deck, 0), on ? 4 : 2);
        ck_assert_int_eq(table_safe_limit(table, deck, 0), on ? 2 : 1);
        for (int space = 0; !on && space < 4; space++) {
            act(MOVE_USE_CREW, space);
        }
    }
    finish_day();
    ck_assert_int_eq(players[0].money, 4 + (1 + 2 + 1) + 4 * 4);
}
END_TEST

START_TEST(a_bounty_is_paid_for_each_bluff_caught)
{
    SET_CREW("deputy");
    act(MOVE_USE_CREW, 0);
    finish_turn();
    plan(1, 2);
    doubt(0);
    finish_day();
    ck_assert_int_eq(players[0].money, 4 + 2 + 4 * deck->sheriff.sale + 2);
}
END_TEST

START_TEST(the_multipliers_that_no_standard_job_uses_count_what_they_say)
{
    SET_CREW("coin");
    table->day = 2;
    players[0].reputation = 3;
    players[1].reputation = -3;
    ck_assert_int_eq(table_multiplier(table, deck, 0, 0, PER_CARD_PLAYED), 1);
    ck_assert_int_eq(table_multiplier(table, deck, 0, 0, PER_DAY), 2);
    ck_assert_int_eq(table_multiplier(table, deck, 0, 0, PER_REPUTATION), 3);
    ck_assert_int_eq(table_multiplier(table, deck, 1, 0, PER_REPUTATION), 0);
}
END_TEST

void add_chains_tests(TCase *tests)
{
    tcase_add_test(tests, a_scoundrel_is_used_once_a_turn_and_again_the_next);
    tcase_add_test(tests, a_scoundrel_resolves_at_most_twice_a_turn);
    tcase_add_test(tests, two_scoundrels_that_fire_each_other_stop);
    tcase_add_test(tests, firing_twice_counts_towards_the_limit);
    tcase_add_test(tests, a_fired_neighbour_ignores_its_trait);
    tcase_add_test(tests, a_copy_is_a_use_of_the_copier_done_from_its_own_space);
    tcase_add_test(tests, jobs_that_copy_or_last_cannot_be_copied);
    tcase_add_test(tests, already_used_and_switched_on_follow_a_scoundrel_that_moves);
    tcase_add_test(tests, a_discarded_scoundrel_cannot_fire_but_its_earned_tech_stays);
    tcase_add_test(tests, an_extra_hire_cannot_be_set_off_and_step_three_still_happens);
    tcase_add_loop_test(tests, an_extra_hire_fires_if_its_trait_says_when_hired, 0, 2);
    tcase_add_test(tests, rehiring_into_a_full_crew_takes_the_old_top_discard);
    tcase_add_test(tests, no_more_is_taken_than_a_rival_has);
    tcase_add_test(tests, a_price_that_is_not_met_buys_nothing);
    tcase_add_test(tests, a_reveal_is_offered_for_any_card_but_pays_only_for_the_right_kind);
    tcase_add_test(tests, lasting_jobs_work_only_once_switched_on);
    tcase_add_test(tests, a_bounty_is_paid_for_each_bluff_caught);
    tcase_add_test(tests, the_multipliers_that_no_standard_job_uses_count_what_they_say);
}
