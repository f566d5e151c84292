/* What an empty slot would pay. */
#include "engine/prompt/payout.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

static Payout payout_of(Seat seat, Slot slot)
{
    View view;

    game_view(&game, SEAT_ROOM, &view);
    return slot_payout(&view, deck, seat, slot);
}

START_TEST(a_bare_leader_pays_what_the_rules_print)
{
    set_position(3, 2);
    ck_assert_int_eq(payout_of(1, 1).scouts, 1);
    ck_assert_int_eq(payout_of(1, 3).money, 3);
    ck_assert_int_eq(payout_of(1, 4).money, 4);
    ck_assert_int_eq(payout_of(1, 5).steals, 1);
    ck_assert_int_eq(payout_of(1, 5).scouts, 0);
    ck_assert_mem_eq(&(Payout){0}, (Payout[]){payout_of(1, 6)}, sizeof(Payout));
}
END_TEST

START_TEST(a_peek_is_told_from_a_scout)
{
    set_position(2, 2);
    ck_assert_int_eq(payout_of(1, 1).peeks, 0);
    put_in_crew(1, 0, "sunburnt", "astronomer");
    ck_assert_int_eq(payout_of(1, 4).peeks, 2);
    ck_assert_int_eq(payout_of(1, 4).scouts, 2);
    for (SafeId safe = 1; safe < SAFE_COUNT; safe++) {
        table->safes[safe].seen_by = bit(1); /* so that the last needs no pick */
    }
    ck_assert_int_eq(payout_of(1, 4).peeks, 1);
    ck_assert_int_eq(payout_of(1, 4).scouts, 1);
}
END_TEST

START_TEST(a_steal_at_the_limit_is_a_swap)
{
    set_position(2, 2);
    give_safe(0, 3);
    ck_assert_int_eq(payout_of(0, 5).steals, 0);
    ck_assert_int_eq(payout_of(0, 5).swaps, 1);
}
END_TEST

START_TEST(a_taken_slot_pays_nothing)
{
    set_position(2, 2);
    plan(3, 3);
    ck_assert_int_eq(payout_of(0, 3).money, 0);
    ck_assert_int_eq(payout_of(0, 4).money, 4);
}
END_TEST

START_TEST(the_crew_acts_in_its_best_order)
{
    set_position(2, 2);
    players[1].money = 0;
    put_in_crew(1, 0, "sunburnt", "tycoon"); /* $6 for 3 tech, once the others have earned it */
    put_in_crew(1, 1, "hungry", "coin");     /* $7, only while poorest */
    put_in_crew(1, 3, "ancient", "cog");     /* not on the 4 */
    players[0].money = 1;
    Payout payout = payout_of(1, 4);

    ck_assert_int_eq(payout.money, 7 + 4 - 6);
    ck_assert_int_eq(payout.tech, 3);
    ck_assert_int_eq(payout.fires, bit(0) | bit(1));
    ck_assert(!payout.more);
}
END_TEST

START_TEST(a_chain_counts_and_a_secret_does_not)
{
    set_position(2, 2);
    put_in_crew(0, 0, "shaggy", "lawyer");
    put_in_crew(0, 1, "stubborn", "conductor");
    put_in_crew(0, 2, "shaggy", "cog");
    put_in_crew(0, 4, "ancient", "gambler");
    Payout payout = payout_of(0, 6);

    ck_assert_int_eq(payout.money, 2);
    ck_assert_int_eq(payout.tech, 2);
    ck_assert_int_eq(payout.henchmen, 1);
    ck_assert_int_eq(payout.fires, bit(0) | bit(1) | bit(2) | bit(4));
    ck_assert(payout.more);
}
END_TEST

static void check_viewers_agree(const Deck *cards, Seat seat, Slot slot)
{
    View room;
    View own;

    game_view(&game, SEAT_ROOM, &room);
    game_view(&game, seat, &own);
    Payout public = slot_payout(&room, cards, seat, slot);
    Payout private = slot_payout(&own, cards, seat, slot);

    ck_assert_mem_eq(&public, &private, sizeof public);
}

START_TEST(every_viewer_gets_the_same_answer_from_any_deck)
{
    Rng rng = {_i};
    Deck *wild = wild_deck(&rng);
    const Deck *cards = _i % 2 ? wild : standard;
    Setup setup = varied_setup_for(_i / 2 * 7);

    for (game_start(&game, cards, &setup, NULL); !game_is_over(&game);) {
        MoveList list;

        check_viewers_agree(cards, rng_below(&rng, setup.player_count),
                            FIRST_SLOT + rng_below(&rng, LAST_SLOT));
        game_legal_moves(&game, cards, game_waiting_for(&game), &list);
        game_apply_legal(&game, cards, list.moves[rng_below(&rng, list.count)], NULL);
    }
    deck_free(wild);
}
END_TEST

void add_payout_tests(TCase *tests)
{
    tcase_add_test(tests, a_bare_leader_pays_what_the_rules_print);
    tcase_add_test(tests, a_peek_is_told_from_a_scout);
    tcase_add_test(tests, a_steal_at_the_limit_is_a_swap);
    tcase_add_test(tests, a_taken_slot_pays_nothing);
    tcase_add_test(tests, the_crew_acts_in_its_best_order);
    tcase_add_test(tests, a_chain_counts_and_a_secret_does_not);
    tcase_add_loop_test(tests, every_viewer_gets_the_same_answer_from_any_deck, 0, 24);
}
