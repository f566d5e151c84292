/* The odds of safes and of poker cards, against sums done on paper and against real deals. */
#include "engine/odds/card_count.h"
#include "engine/odds/safe_odds.h"
#include "tests/support/driver.h"

enum { RIVAL = 1, ESTATE_SAFE = 5, LABORATORY_SAFE = 10, ESTATE_PIECE = 6, LABORATORY_PIECE = 12 };

#define CLOSE 1e-9

/* Its sets are 4 4 4 4 5 5, 2 3 4 5 6 6 and 2 2 2 6 7 7. */
static Deck *deal(View *view)
{
    Error error;
    Deck *deck = deck_load_file(TEST_FIXTURES "/fixed-cards.json", &error);
    Setup setup = setup_default(2, 2, 1);
    Game game;

    ck_assert_msg(deck, "%s", error.text);
    game_start(&game, deck, &setup, NULL);
    game_view(&game, 0, view);
    return deck;
}

/* As "value:ways value:ways of count = mean in tenths". */
static void expect_safe(const View *view, const Deck *deck, SafeId safe, const char *expected)
{
    SafeOdds odds = safe_odds(view, deck, safe);
    char text[96];
    int length = 0;

    for (int i = 0; i < odds.value_count; i++) {
        length += snprintf(text + length, sizeof text - length, "%d:%d ", odds.values[i].value,
                           odds.values[i].ways);
    }
    snprintf(text + length, sizeof text - length, "of %d = %d", odds.count,
             safe_odds_mean_tenths(&odds));
    ck_assert_str_eq(text, expected);
}

START_TEST(an_unseen_safe_is_any_of_its_sets_six)
{
    View view;
    Deck *deck = deal(&view);

    expect_safe(&view, deck, 0, "4:4 5:2 of 6 = 43");
    expect_safe(&view, deck, ESTATE_SAFE, "2:1 3:1 4:1 5:1 6:2 of 6 = 43");
    expect_safe(&view, deck, LABORATORY_SAFE, "2:3 6:1 7:2 of 6 = 43");
    deck_free(deck);
}
END_TEST

START_TEST(seen_safes_narrow_the_odds_of_their_own_set_only)
{
    View view;
    Deck *deck = deal(&view);

    view.pieces[LABORATORY_SAFE + 1] = LABORATORY_PIECE;
    view.pieces[LABORATORY_SAFE + 2] = LABORATORY_PIECE + 1;
    view.pieces[LABORATORY_SAFE + 3] = LABORATORY_PIECE + 5;
    view.table.safes[LABORATORY_SAFE].marks[RIVAL] = 0;
    expect_safe(&view, deck, LABORATORY_SAFE, "2:1 6:1 7:1 of 3 = 50");
    expect_safe(&view, deck, LABORATORY_SAFE + 3, "7:1 of 1 = 70");
    expect_safe(&view, deck, ESTATE_SAFE, "2:1 3:1 4:1 5:1 6:2 of 6 = 43");
    for (int i = 1; i < SAFES_PER_LOCATION; i++) { /* the last still has a twin out of the game */
        view.pieces[ESTATE_SAFE + i] = ESTATE_PIECE + i;
    }
    expect_safe(&view, deck, ESTATE_SAFE, "2:1 6:1 of 2 = 40");
    deck_free(deck);
}
END_TEST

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
static bool check_against_the_truth(const Game *game)
{
    const PokerCards *cards = &game->secrets.cards[RIVAL];
    CardOdds odds = card_count_odds(&count);
    CardSet out = cards->hand;

    for (uint32_t slots = game->table.players[RIVAL].slots_used; slots;) {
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
    static EventLog log;
    Error error;
    Deck *deck = deck_load_file(TEST_FIXTURES "/fixed-cards.json", &error);
    int ruled_out = 0, swaps = 0;

    for (uint64_t seed = 1; seed <= 60; seed++) {
        Setup setup = setup_default(2, MAX_DAYS, seed);
        Seat viewer = seed % 2 ? 0 : SEAT_ROOM;
        Rng rng = {seed};
        MoveList moves;
        Game game;

        card_count_start(&count, RIVAL);
        for (game_start(&game, deck, &setup, &log); !game_is_over(&game);) {
            bool cards_moved = false;
            for (int i = 0; i < log.count; i++) {
                Event event = event_seen_by(log.events[i], viewer);
                card_count_observe(&count, &event);
                cards_moved |= event.kind >= EVENT_CARD_DRAWN && event.kind <= EVENT_CARDS_CLEARED;
                swaps += event.kind == EVENT_CARD_BURIED && event.seat == RIVAL;
            }
            ruled_out += cards_moved && check_against_the_truth(&game);
            game_legal_moves(&game, deck, game_waiting_for(&game), &moves);
            game_apply_legal(&game, deck, moves.moves[rng_below(&rng, moves.count)], &log);
        }
    }
    ck_assert_int_gt(ruled_out, 0);
    ck_assert_int_gt(swaps, 0);
    deck_free(deck);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("odds", an_unseen_safe_is_any_of_its_sets_six,
                      seen_safes_narrow_the_odds_of_their_own_set_only,
                      a_new_hand_is_the_three_unplayed_cards_and_one_of_the_four_played,
                      two_cards_turned_up_make_each_other_card_seven_in_ten,
                      once_one_of_yesterdays_cards_shows_the_others_are_impossible,
                      no_card_that_a_rival_has_is_ever_called_impossible);
}
