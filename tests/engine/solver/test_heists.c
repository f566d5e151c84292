/* The trail's heists: each is proved, and the proof holds up in real deals. */
#include "engine/solver/proof.h"
#include "engine/solver/search.h"
#include "engine/trail/setup.h"
#include "engine/trail/trail.h"
#include "tests/engine/support/invariants.h"

enum { FEWEST_HEISTS = 6, LINES_PER_WINNER = 20, DEALS = 200 };

static void for_each_heist(void (*check)(const Stop *stop))
{
    Error error = {0};
    Trail *trail = trail_load(&error);
    int heists = 0;

    ck_assert_msg(trail, "%s", error.text);
    for (int i = 0; i < trail->count; i++) {
        if (trail->stops[i].heist) {
            Stop *stop = trail_open_stop(trail->stops[i].id, &error);

            ck_assert_msg(stop, "%s", error.text);
            check(stop);
            stop_free(stop);
            heists++;
        }
    }
    ck_assert_int_ge(heists, FEWEST_HEISTS);
    trail_free(trail);
}

static void expect_one_idea(const Stop *stop)
{
    Error error = {0};
    Proof proof;

    ck_assert_msg(prove(stop, bit(0), &proof, &error), "%s: %s", stop->id, error.text);
    ck_assert_msg(proof.idea_count == 1, "%s has %d ideas", stop->id, proof.idea_count);
    ck_assert_msg(proof.winning * LINES_PER_WINNER <= proof.lines, "%s: %d of %d lines win",
                  stop->id, proof.winning, proof.lines);
}

START_TEST(each_has_one_winning_idea_and_most_lines_lose)
{
    for_each_heist(expect_one_idea);
}
END_TEST

static void expect_a_sure_feat(const Stop *stop)
{
    Error error = {0};
    Proof proof;

    ck_assert_msg(prove(stop, bit(0) | bit(1), &proof, &error), "%s: %s", stop->id, error.text);
    ck_assert_msg(proof.winning > 0, "%s", stop->id);
}

START_TEST(the_first_feat_of_each_is_sure_too)
{
    for_each_heist(expect_a_sure_feat);
}
END_TEST

/* The rivals do anything legal at any moment, and all that the player cannot see is dealt anew. */
static Seat winner_of_a_deal(Search *search, const Stop *stop, Rng *rng)
{
    Setup setup = stop_setup(stop, rng_next(rng));
    MoveList sure;
    EventLog log;
    Tally tally;
    View view;
    Game game;

    view_before_deal(&view, stop->deck, &setup, PLAYER_SEAT);
    tally_begin(&tally, stop, &view);
    game_start(&game, stop->deck, &setup, &log);
    tally_follow_log(&tally, &log);
    game_view(&game, PLAYER_SEAT, &view);
    game_from_view(&game, stop->deck, &view, rng);
    while (!game_is_over(&game)) {
        Move move = random_move(&game, stop->deck, rng);

        if (move.seat == PLAYER_SEAT) {
            if (!has_bit(table_awaited(&game.table), PLAYER_SEAT)) {
                continue;
            }
            game_view(&game, PLAYER_SEAT, &view);
            EXPECT(search_sure_moves(search, &view, &tally, &sure));
            move = sure.moves[rng_below(rng, sure.count)];
        }
        EXPECT(game_apply(&game, stop->deck, move, &log) == REFUSAL_NONE);
        tally_follow_log(&tally, &log);
    }
    return game.table.winner;
}

static void expect_always_won(const Stop *stop)
{
    Error error = {0};
    Rng rng = {1};
    Search search;

    ck_assert(search_begin(&search, bit(0), &error));
    for (int deal = 0; deal < DEALS; deal++) {
        ck_assert_msg(winner_of_a_deal(&search, stop, &rng) == PLAYER_SEAT, "%s", stop->id);
    }
    search_end(&search);
}

START_TEST(the_strategy_wins_real_deals)
{
    for_each_heist(expect_always_won);
}
END_TEST

void add_heists_tests(TCase *tests)
{
    tcase_add_test(tests, each_has_one_winning_idea_and_most_lines_lose);
    tcase_add_test(tests, the_first_feat_of_each_is_sure_too);
    tcase_add_test(tests, the_strategy_wins_real_deals);
}
