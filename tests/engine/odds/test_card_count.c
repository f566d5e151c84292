/* The odds of a rival's poker cards, against sums done on paper and against real deals. */
#include "engine/odds/card_count.h"
#include "tests/engine/support/position.h"

enum { RIVAL = 1 };

#define CLOSE 1e-9

static CardCount count;

static void happen(EventKind kind, Slot slot, Card card)
{
    card_count_observe(&count, &(Event){kind, .seat = RIVAL, .slot = slot, .card = card});
}

static void draw_new_hand(void)
{
    happen(EVENT_CARDS_CLEARED, 0, 0);
    for (int i = 0; i < HAND_SIZE; i++) {
        happen(EVENT_CARD_DRAWN, 0, NONE);
    }
}

/* The rival fills slots A to 4 on the first day, and these are what the viewer sees of them. */
static void play_first_day(const Card seen[TURNS_PER_DAY])
{
    card_count_start(&count, RIVAL);
    draw_new_hand();
    for (int turn = 0; turn < TURNS_PER_DAY; turn++) {
        happen(EVENT_CARD_PLAYED, FIRST_SLOT + turn, NONE);
        happen(EVENT_VERDICT, FIRST_SLOT + turn, seen[turn]);
    }
    draw_new_hand();
}

START_TEST(a_new_hand_is_the_three_unplayed_cards_and_one_of_the_four_played)
{
    play_first_day((Card[]){1, 2, 3, 4});
    CardOdds odds = card_count_odds(&count);

    ck_assert_int_eq(odds.must_be_out, bit(0) | bit(5) | bit(6));
    ck_assert_int_eq(odds.may_be_out, ALL_CARDS);
    ck_assert_double_eq_tol(odds.chance_out[2], 0.25, CLOSE);
}
END_TEST

/* An unseen card sat out the first day 3 times in 5, or else comes back 1 time in 4. */
START_TEST(two_cards_turned_up_make_each_other_card_seven_in_ten)
{
    play_first_day((Card[]){NONE, 2, NONE, 5});
    CardOdds odds = card_count_odds(&count);

    ck_assert_int_eq(odds.must_be_out, 0);
    ck_assert_double_eq_tol(odds.chance_out[5], 0.25, CLOSE);
    ck_assert_double_eq_tol(odds.chance_out[6], 0.7, CLOSE);
}
END_TEST

START_TEST(once_one_of_yesterdays_cards_shows_the_others_are_impossible)
{
    play_first_day((Card[]){NONE, 2, NONE, 5});
    happen(EVENT_CARD_PLAYED, 2, NONE);
    card_count_observe(&count, &(Event){EVENT_CARD_SEEN, .rival = RIVAL, .slot = 2, .card = 2});
    happen(EVENT_CARD_PLAYED, 5, NONE);
    CardOdds odds = card_count_odds(&count);

    ck_assert_int_eq(odds.may_be_out, ALL_CARDS & ~bit(5));
    ck_assert_int_eq(odds.may_lie_in[5], ALL_CARDS & ~bit(5) & ~bit(2));
    ck_assert_double_eq_tol(odds.chance_out[6], 0.6, CLOSE);

    /* A swap reaches the top of the deck, which is one of the three cards that went with the 2. */
    happen(EVENT_CARD_BURIED, 0, NONE);
    happen(EVENT_CARD_DRAWN, 0, NONE);
    odds = card_count_odds(&count);
    ck_assert_double_eq_tol(odds.chance_out[5], 1.0 / 3, CLOSE);
    ck_assert(!has_bit(odds.may_lie_in[5], 5));
}
END_TEST

/* Returns whether the count has ruled any card out. */
static bool check_against_the_truth(void)
{
    const PokerCards *cards = &game.secrets.cards[RIVAL];
    CardOdds odds = card_count_odds(&count);
    CardSet out = cards->hand;

    for (uint32_t slots = players[RIVAL].slots_used; slots;) {
        Slot slot = take_bit(&slots);
        ck_assert(has_bit(odds.may_lie_in[slot], cards->played[slot]));
        out |= bit(cards->played[slot]);
    }
    ck_assert_int_eq(out & ~odds.may_be_out, 0);
    ck_assert_int_eq(odds.must_be_out & ~out, 0);
    return odds.may_be_out != ALL_CARDS;
}

START_TEST(no_card_that_a_rival_has_is_ever_called_impossible)
{
    int ruled_out = 0, swaps = 0;

    for (uint64_t seed = 1; seed <= 60; seed++) {
        Setup setup = setup_default(2, MAX_DAYS, seed);
        Seat viewer = seed % 2 ? 0 : SEAT_ROOM;
        Rng rng = {seed};
        MoveList moves;

        card_count_start(&count, RIVAL);
        for (game_start(&game, deck, &setup, &last_events); !game_is_over(&game);) {
            bool cards_moved = false;
            for (int i = 0; i < last_events.count; i++) {
                Event event = event_seen_by(last_events.events[i], viewer);
                card_count_observe(&count, &event);
                cards_moved |= event.kind >= EVENT_CARD_DRAWN && event.kind <= EVENT_CARDS_CLEARED;
                swaps += event.kind == EVENT_CARD_BURIED && event.seat == RIVAL;
            }
            ruled_out += cards_moved && check_against_the_truth();
            game_legal_moves(&game, deck, game_waiting_for(&game), &moves);
            game_apply_legal(&game, deck, moves.moves[rng_below(&rng, moves.count)], &last_events);
        }
    }
    ck_assert_int_gt(ruled_out, 0);
    ck_assert_int_gt(swaps, 0);
}
END_TEST

void add_card_count_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_hand_is_the_three_unplayed_cards_and_one_of_the_four_played);
    tcase_add_test(tests, two_cards_turned_up_make_each_other_card_seven_in_ten);
    tcase_add_test(tests, once_one_of_yesterdays_cards_shows_the_others_are_impossible);
    tcase_add_test(tests, no_card_that_a_rival_has_is_ever_called_impossible);
}
