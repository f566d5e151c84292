/* The set-up: the piles, what each player starts with, and who starts. */
#include "tests/engine/support/position.h"

static const struct {
    int players;
    int days;
    int colours[COLOUR_COUNT];
} sizes[] = {
    {2, 2, {14, 5, 6, 7, 6}},    {2, 3, {21, 6, 8, 10, 9}},   {3, 2, {21, 6, 8, 10, 9}},
    {4, 2, {27, 8, 10, 13, 12}}, {3, 3, {30, 9, 12, 14, 13}}, {4, 3, {40, 10, 16, 17, 17}},
};

START_TEST(piles_are_stacked_by_colour_in_the_listed_numbers)
{
    Setup setup = setup_default(sizes[_i].players, sizes[_i].days, 5);
    int counts[COLOUR_COUNT] = {[COLOUR_BLUE] = SALOON_SPACES, [COLOUR_GREEN] = SALOON_SPACES};
    int trait_colour = COLOUR_BLUE;
    int job_colour = COLOUR_GREEN;

    game_start(&game, deck, &setup, NULL);
    for (int i = table->pile_size - 1; i >= 0; i--) {
        ck_assert_int_ge(deck->traits[game.secrets.traits[i]].face.colour, trait_colour);
        ck_assert_int_ge(deck->jobs[game.secrets.jobs[i]].face.colour, job_colour);
        trait_colour = deck->traits[game.secrets.traits[i]].face.colour;
        job_colour = deck->jobs[game.secrets.jobs[i]].face.colour;
        counts[trait_colour]++;
        counts[job_colour]++;
    }
    ck_assert_mem_eq(counts, sizes[_i].colours, sizeof counts);
}
END_TEST

START_TEST(players_start_with_four_dollars_four_cards_and_a_henchman_in_jail)
{
    Setup setup = setup_default(4, 2, 9);

    game_start(&game, deck, &setup, &last_events);
    for (Seat seat = 0; seat < 4; seat++) {
        ck_assert_int_eq(players[seat].money, 4);
        ck_assert_int_eq(count_bits(game.secrets.cards[seat].hand), 4);
        ck_assert_int_eq(players[seat].jailed, 1);
        ck_assert_int_eq(players[seat].free_henchmen, 2);
        ck_assert_int_eq(count_bits(players[seat].marks), 7);
        ck_assert(players[seat].reputation == 0);
    }
    ck_assert_int_eq(count_bits(table->in_town), 15);
    ck_assert_int_eq(last_events.events[0].scoundrel.job, table->saloon[2].job);
}
END_TEST

START_TEST(any_seat_may_start_and_a_fair_start_pays_the_later_ones)
{
    uint32_t starters = 0;

    for (int seed = 0; seed < 40; seed++) {
        Setup setup = setup_default(4, 2, seed);

        setup.fair_start = true;
        game_start(&game, deck, &setup, NULL);
        starters |= bit(table->active);
        ck_assert_int_eq(players[table->active].money, 4);
        ck_assert_int_eq(players[(table->active + 3) % 4].money, 7);
    }
    ck_assert_int_eq(starters, 0xF);
}
END_TEST

START_TEST(a_set_up_needs_two_to_four_players_two_or_three_days_and_different_leaders)
{
    Setup setups[] = {setup_default(1, 2, 0),
                      setup_default(5, 2, 0),
                      setup_default(2, 1, 0),
                      setup_default(2, 4, 0),
                      {.player_count = 2, .days = 2, .leaders = {1, 1}},
                      {.player_count = 2, .days = 2, .leaders = {0, 4}}};
    Error error;

    for (int i = 0; i < COUNT_OF(setups); i++) {
        ck_assert(!setup_check(&setups[i], &error));
    }
}
END_TEST

void add_setup_tests(TCase *tests)
{
    tcase_add_loop_test(tests, piles_are_stacked_by_colour_in_the_listed_numbers, 0,
                        COUNT_OF(sizes));
    tcase_add_test(tests, players_start_with_four_dollars_four_cards_and_a_henchman_in_jail);
    tcase_add_test(tests, any_seat_may_start_and_a_fair_start_pays_the_later_ones);
    tcase_add_test(tests,
                   a_set_up_needs_two_to_four_players_two_or_three_days_and_different_leaders);
}
