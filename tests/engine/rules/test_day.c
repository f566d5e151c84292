/* The end of a day and of the game: showdown, new hands, first player and scoring. */
#include "tests/engine/support/position.h"

static void doubted_turn(Card card, Slot slot, uint32_t doubters)
{
    plan(card, slot);
    while (doubters) {
        doubt(take_bit(&doubters));
    }
    finish_turn();
}

static void set_last_day(int player_count)
{
    set_position(player_count, 2);
    table->day = 2;
}

START_TEST(an_honest_card_jails_every_doubter)
{
    set_position(3, 2);
    doubted_turn(3, 3, bit(1) | bit(2));
    finish_day();
    for (Seat seat = 0; seat < 3; seat++) {
        ck_assert_int_eq(players[seat].jailed, seat == 0 ? 1 : 2);
        ck_assert(players[seat].reputation == 0);
    }
}
END_TEST

START_TEST(bluffer_loses_one_reputation_however_many_doubt)
{
    set_position(3, 2);
    doubted_turn(3, 4, bit(1) | bit(2));
    finish_day();
    ck_assert(players[0].reputation == -1);
    for (Seat seat = 1; seat < 3; seat++) {
        ck_assert(players[seat].reputation == 1);
        ck_assert_int_eq(players[seat].free_henchmen, 2);
    }
}
END_TEST

START_TEST(the_zero_is_always_a_bluff)
{
    set_position(2, 2);
    game.secrets.cards[0].hand ^= bit(0) | bit(1);
    game.secrets.cards[0].deck[0] = 1;
    doubted_turn(0, FIRST_SLOT + _i, bit(1));
    finish_day();
    ck_assert(players[0].reputation == -1);
}
END_TEST

START_TEST(the_showdown_goes_round_from_the_first_player_earliest_card_first)
{
    static const uint8_t expected[][2] = {{1, 5}, {0, 6}, {1, 2}};
    int verdicts = 0;

    set_position(2, 2);
    table->first = table->active = 1;
    doubted_turn(5, 5, bit(0));
    doubted_turn(1, 1, 0);
    doubted_turn(2, 2, bit(0));
    doubted_turn(2, 6, bit(1));
    finish_day();
    for (int i = 0; i < last_events.count; i++) {
        if (last_events.events[i].kind == EVENT_VERDICT && verdicts++ < COUNT_OF(expected)) {
            ck_assert_int_eq(last_events.events[i].seat, expected[verdicts - 1][0]);
            ck_assert_int_eq(last_events.events[i].slot, expected[verdicts - 1][1]);
        }
    }
    ck_assert_int_eq(verdicts, COUNT_OF(expected));
}
END_TEST

START_TEST(a_step_past_either_end_of_the_track_is_lost)
{
    set_position(2, 2);
    players[0].reputation = -3;
    players[1].reputation = 5;
    doubted_turn(1, 2, bit(1));
    doubted_turn(1, 2, bit(0));
    finish_day();
    ck_assert(players[0].reputation == -2);
    ck_assert(players[1].reputation == 4);
}
END_TEST

START_TEST(a_card_revealed_early_takes_no_new_doubts_but_old_ones_are_settled)
{
    set_position(3, 2);
    put_in_crew(0, 0, "sunburnt", "gambler");
    plan(1, 3);
    doubt(1);
    act(MOVE_USE_CREW, 0);
    pick(card_target(0, 3));
    ck_assert_int_eq(attempt((Move){.kind = MOVE_DOUBT, .seat = 2}), REFUSAL_CARD_FACE_UP);
    ck_assert(players[1].reputation == 0);
    finish_day();
    ck_assert(players[1].reputation == 1);
}
END_TEST

START_TEST(a_new_hand_is_the_three_unplayed_cards_and_any_one_just_played)
{
    const CardSet unplayed = bit(0) | bit(4) | bit(6);
    CardSet returned = 0;

    for (int seed = 0; seed < 20; seed++) {
        set_position(2, 2);
        game.secrets.rng.state = seed;
        finish_day();
        ck_assert_int_eq(game.secrets.cards[0].hand & unplayed, unplayed);
        ck_assert_int_eq(count_bits(game.secrets.cards[0].hand), 4);
        returned |= game.secrets.cards[0].hand;
    }
    ck_assert_int_eq(returned, ALL_CARDS);
}
END_TEST

START_TEST(the_highest_reputation_chooses_who_starts_and_play_goes_clockwise)
{
    set_position(3, 2);
    players[0].reputation = 1;
    finish_day();
    ck_assert_int_eq(attempt((Move){MOVE_CHOOSE_FIRST, 1, .target = 1}), REFUSAL_NOT_YOUR_TURN);
    make((Move){MOVE_CHOOSE_FIRST, 0, .target = 2});
    ck_assert_int_eq(table->day, 2);
    ck_assert_int_eq(table->active, 2);
    doubted_turn(0, 1, 0);
    ck_assert_int_eq(table->active, 0);
}
END_TEST

START_TEST(among_equal_reputations_the_last_to_play_chooses)
{
    set_position(3, 2);
    table->first = table->active = 2;
    players[1].reputation = -1;
    finish_day();
    ck_assert_int_eq(table->phase, PHASE_CHOOSE_FIRST);
    ck_assert_int_eq(table->active, 0);
}
END_TEST

START_TEST(the_score_is_safes_true_marks_reputation_icons_and_earned_tech)
{
    const Score expected = {
        .safes = 7 + 4, .marks = 2, .reputation = -4, .icons = 3, .earned = 5, .total = 17};
    View room;

    set_last_day(3);
    give_safe(0, 14);
    give_mark(0, 14, 5); /* 7: true */
    give_mark(1, 14, 5); /* a rival's, and true */
    give_mark(2, 14, 4); /* 6: false */
    give_safe(0, 0);
    give_mark(0, 0, 6); /* the blank */
    give_mark(0, 1, 2); /* true, but on a safe left in town */
    put_in_crew(0, 0, "gilded", "cog");
    players[0].reputation = -2;
    players[0].tech = 5;
    finish_day();
    game_view(&game, SEAT_ROOM, &room);
    ck_assert_mem_eq(&room.table.scores[0], &expected, sizeof expected);
    ck_assert_int_eq(room.table.winner, 0);
    ck_assert_int_eq(view_safe_value(&room, deck, 14), 7);
    ck_assert_int_eq(view_safe_value(&room, deck, 1), -1);
    ck_assert_int_eq(attempt_act(MOVE_CHOOSE_FIRST, 0), REFUSAL_GAME_OVER);
}
END_TEST

START_TEST(most_tech_wins_whatever_the_money)
{
    set_last_day(2);
    players[0].reputation = -1;
    players[0].tech = 1;
    players[1].reputation = -1;
    players[1].money = 900;
    finish_day();
    ck_assert_int_eq(table->winner, 0);
}
END_TEST

START_TEST(a_tie_goes_to_the_most_money)
{
    set_last_day(3);
    players[1].money++;
    finish_day();
    ck_assert_int_eq(table->winner, 1);
}
END_TEST

START_TEST(a_tie_in_money_too_goes_to_the_last_to_play)
{
    set_last_day(3);
    table->first = table->active = 1;
    finish_day();
    ck_assert_int_eq(table->winner, 0);
}
END_TEST

void add_day_tests(TCase *tests)
{
    tcase_add_test(tests, an_honest_card_jails_every_doubter);
    tcase_add_test(tests, bluffer_loses_one_reputation_however_many_doubt);
    tcase_add_loop_test(tests, the_zero_is_always_a_bluff, 0, LAST_SLOT);
    tcase_add_test(tests, the_showdown_goes_round_from_the_first_player_earliest_card_first);
    tcase_add_test(tests, a_step_past_either_end_of_the_track_is_lost);
    tcase_add_test(tests, a_card_revealed_early_takes_no_new_doubts_but_old_ones_are_settled);
    tcase_add_test(tests, a_new_hand_is_the_three_unplayed_cards_and_any_one_just_played);
    tcase_add_test(tests, the_highest_reputation_chooses_who_starts_and_play_goes_clockwise);
    tcase_add_test(tests, among_equal_reputations_the_last_to_play_chooses);
    tcase_add_test(tests, the_score_is_safes_true_marks_reputation_icons_and_earned_tech);
    tcase_add_test(tests, most_tech_wins_whatever_the_money);
    tcase_add_test(tests, a_tie_goes_to_the_most_money);
    tcase_add_test(tests, a_tie_in_money_too_goes_to_the_last_to_play);
}
