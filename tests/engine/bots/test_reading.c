/* What a bot that searches, in seat 0, makes of its rival in seat 1. */
#include "engine/bots/search/reading.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"

enum { DRAWS = 1000, RIVAL = 1 };
enum { ESTATE_2 = 5, ESTATE_3, ESTATE_4, LABORATORY_SAFE = 10 };
enum { MARK_2, MARK_3, MARK_4, MARK_5, MARK_6, MARK_7 };

static BotMemory memory;

static void begin(void)
{
    set_position(2, 2);
    bot_memory_init(&memory, 0);
}

static void recall(Event event)
{
    bot_observe(&memory, &event);
}

/* Yesterday these cards went into slots 2 to 5, and all were turned up. */
static void recall_yesterday(const Card cards[TURNS_PER_DAY])
{
    for (int i = 0; i < TURNS_PER_DAY; i++) {
        recall((Event){EVENT_CARD_PLAYED, .seat = RIVAL, .slot = 2 + i, .card = NONE});
        recall((Event){EVENT_VERDICT, .seat = RIVAL, .slot = 2 + i, .card = cards[i]});
    }
    table->day = 2;
}

/* Counts, out of DRAWS. */
typedef struct {
    int holds[CARD_COUNT];
    int bluffs[HABIT_COUNT];
    int doubts[HABIT_COUNT];
} Impressions;

static const HandReading *read_rivals_hand(float freethinkers)
{
    static HandReading reading;
    View view;

    game_view(&game, 0, &view);
    read_hand(&view, deck, &memory, RIVAL, freethinkers, &reading);
    return &reading;
}

static Impressions read_rival(void)
{
    const HandReading *reading = read_rivals_hand(0);
    Impressions seen = {0};
    Rng rng = {1};

    for (int draw = 0; draw < DRAWS; draw++) {
        PokerCards cards;
        Style style;

        imagine_hand(reading, &players[RIVAL], &rng, &cards, &style);
        seen.bluffs[style.bluffs]++;
        seen.doubts[style.doubts]++;
        for (int card = 0; card < CARD_COUNT; card++) {
            seen.holds[card] += has_bit(cards.hand, card);
        }
    }
    return seen;
}

START_TEST(a_new_hand_is_the_three_cards_left_out_and_one_of_the_four_played)
{
    begin();
    ck_assert_double_eq_tol(read_rival().holds[0], DRAWS * 4 / 7.0, 50);
    recall_yesterday((Card[]){2, 3, 4, 5});
    Impressions seen = read_rival();

    for (int card = 0; card < CARD_COUNT; card++) {
        ck_assert_double_eq_tol(seen.holds[card], card >= 2 && card <= 5 ? DRAWS / 4 : DRAWS, 50);
    }
}
END_TEST

START_TEST(a_rival_who_swapped_a_card_is_harder_to_count)
{
    begin();
    recall_yesterday((Card[]){2, 3, 4, 5});
    recall((Event){EVENT_CARD_BURIED, .seat = RIVAL, .card = NONE});
    ck_assert_int_lt(read_rival().holds[0], DRAWS * 9 / 10);
}
END_TEST

START_TEST(showdowns_teach_how_honest_a_rival_is)
{
    begin();
    ck_assert_int_lt(read_rival().bluffs[HABIT_ALWAYS], DRAWS / 10);
    recall_yesterday((Card[]){3, 4, 5, 2});
    ck_assert_int_gt(read_rival().bluffs[HABIT_ALWAYS], DRAWS * 3 / 4);
    begin();
    recall_yesterday((Card[]){2, 3, 4, 5});
    ck_assert_int_lt(read_rival().bluffs[HABIT_ALWAYS], DRAWS / 100);
}
END_TEST

START_TEST(a_rival_who_lets_everything_go_is_expected_to_go_on)
{
    begin();
    ck_assert_int_lt(read_rival().doubts[HABIT_NEVER], DRAWS / 4);
    for (int i = 0; i < 6; i++) {
        recall((Event){EVENT_LET_GO, .seat = RIVAL});
    }
    ck_assert_int_gt(read_rival().doubts[HABIT_NEVER], DRAWS * 3 / 4);
}
END_TEST

/* The chance that the first Laboratory safe, which seat 0 has not seen, holds a 7. */
static double chance_of_7(void)
{
    SafeReading reading;
    Piece pieces[SAFE_COUNT];
    Rng rng = {1};
    int sevens = 0;
    View view;

    game_view(&game, 0, &view);
    read_safes(&view, deck, &memory, &reading);
    for (int draw = 0; draw < DRAWS; draw++) {
        imagine_safes(&reading, &rng, pieces);
        sevens += deck->pieces[pieces[LABORATORY_SAFE]].value == 7;
        for (int safe = 0; safe < SAFE_COUNT; safe++) {
            EXPECT(view.pieces[safe] == NONE || view.pieces[safe] == pieces[safe]);
        }
    }
    return (double)sevens / DRAWS;
}

/* The rival marked it 7, and seat 0 has checked their marks on a 2, a 3 and a 4. */
static double chance_after_checking(Mark on_2, Mark on_3, Mark on_4)
{
    begin();
    give_mark(RIVAL, LABORATORY_SAFE, MARK_7);
    give_mark(RIVAL, ESTATE_2, on_2);
    give_mark(RIVAL, ESTATE_3, on_3);
    give_mark(RIVAL, ESTATE_4, on_4);
    for (int safe = ESTATE_2; safe <= ESTATE_4; safe++) {
        table->safes[safe].seen_by |= bit(0);
    }
    return chance_of_7();
}

START_TEST(a_mark_is_evidence_worth_as_much_as_its_owner_s_record)
{
    double after_truths = chance_after_checking(MARK_2, MARK_3, MARK_4);
    double after_lies = chance_after_checking(MARK_6, MARK_5, MARK_2);

    begin();
    ck_assert_double_eq_tol(chance_of_7(), 1 / 3.0, 0.05);
    ck_assert_double_gt(after_truths, 0.7);
    ck_assert_double_lt(after_truths, 1);
    ck_assert_double_lt(after_lies, after_truths - 0.15);
}
END_TEST

START_TEST(a_safe_that_a_rival_saw_and_left_is_probably_poor)
{
    begin();
    recall((Event){EVENT_SAFE_SEEN, .seat = RIVAL, .safe = LABORATORY_SAFE, .piece = NONE});
    recall((Event){EVENT_SAFE_STOLEN, .seat = RIVAL, .safe = 0});
    ck_assert_double_lt(chance_of_7(), 0.1);
}
END_TEST

START_TEST(an_imagined_hand_keeps_the_cards_that_were_seen)
{
    Rng rng = {1};
    Style style;

    begin();
    plan(1, 1);
    finish_turn();
    plan(2, 6);
    players[RIVAL].slots[6].seen_by |= bit(0);
    const HandReading *reading = read_rivals_hand(0);

    for (int draw = 0; draw < DRAWS; draw++) {
        Game twin = game;

        imagine_hand(reading, &players[RIVAL], &rng, &twin.secrets.cards[RIVAL], &style);
        EXPECT(twin.secrets.cards[RIVAL].played[6] == 2);
        expect_conserved(&twin, deck, count_scoundrels(&game));
    }
}
END_TEST

static float chance_that_the_rival_bluffs(float freethinkers)
{
    return chance_of_another_card(read_rivals_hand(freethinkers), &players[RIVAL],
                                  bit(table->turn.slot));
}

START_TEST(the_chance_of_a_bluff_is_that_of_the_imagined_games)
{
    Rng rng = {1};
    int bluffs = 0;

    begin();
    plan(1, 1);
    finish_turn();
    plan(2, _i);
    const HandReading *reading = read_rivals_hand(0.5f);

    for (int draw = 0; draw < DRAWS; draw++) {
        PokerCards cards;
        Style style;

        imagine_hand(reading, &players[RIVAL], &rng, &cards, &style);
        bluffs += cards.played[_i] != _i;
    }
    ck_assert_float_eq_tol(chance_that_the_rival_bluffs(0.5f), (float)bluffs / DRAWS, 0.05f);
}
END_TEST

/* The book plays the 6 late, so it takes an early one for a bluff. */
START_TEST(a_freethinker_s_odd_claim_means_little)
{
    begin();
    plan(1, 1);
    finish_turn();
    plan(2, 6);
    ck_assert_float_gt(chance_that_the_rival_bluffs(0), 0.7f);
    ck_assert_float_lt(chance_that_the_rival_bluffs(1), 0.4f);
}
END_TEST

static OwnClaims read_own(void)
{
    View view;

    game_view(&game, 0, &view);
    return read_own_claims(&view, deck, &memory);
}

/* Yesterday seat 0 showed 2, 3, 4 and 5, so it surely holds the Ace, and one of those four. */
START_TEST(own_claims_are_read_by_what_the_room_knows)
{
    begin();
    for (Card card = 2; card <= 5; card++) {
        recall((Event){EVENT_CARD_PLAYED, .seat = 0, .slot = card, .card = card});
        recall((Event){EVENT_VERDICT, .seat = 0, .slot = card, .card = card});
    }
    table->day = 2;
    OwnClaims claims = read_own();

    ck_assert_int_eq(claims.slots, ALL_SLOTS);
    ck_assert_float_lt(claims.look_false[1], 0.1f);
    ck_assert_float_gt(claims.look_false[5], 0.7f);
    game.secrets.cards[0].hand = bit(0) | bit(1) | bit(5) | bit(6);
    ck_assert_float_eq(read_own().look_false[5], claims.look_false[5]);
    plan(0, 5);
    ck_assert_int_eq(read_own().slots, bit(5));
}
END_TEST

void add_reading_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_hand_is_the_three_cards_left_out_and_one_of_the_four_played);
    tcase_add_test(tests, a_rival_who_swapped_a_card_is_harder_to_count);
    tcase_add_test(tests, showdowns_teach_how_honest_a_rival_is);
    tcase_add_test(tests, a_rival_who_lets_everything_go_is_expected_to_go_on);
    tcase_add_test(tests, a_mark_is_evidence_worth_as_much_as_its_owner_s_record);
    tcase_add_test(tests, a_safe_that_a_rival_saw_and_left_is_probably_poor);
    tcase_add_test(tests, an_imagined_hand_keeps_the_cards_that_were_seen);
    tcase_add_loop_test(tests, the_chance_of_a_bluff_is_that_of_the_imagined_games, FIRST_SLOT,
                        LAST_SLOT + 1);
    tcase_add_test(tests, a_freethinker_s_odd_claim_means_little);
    tcase_add_test(tests, own_claims_are_read_by_what_the_room_knows);
}
