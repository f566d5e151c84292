/* The rules of thumb notice what a talent, a sheet or a headline has changed. */
#include "engine/bots/search/playout.h"
#include "tests/engine/support/position.h"

static Choices choices;

static void rate_for(Seat seat)
{
    Style style = style_of_leader(0);
    BotContext bot = bot_context_in_game(&game, deck, &style, seat);

    heuristic_rate(&bot, &choices);
}

static float rating_of(MoveKind kind, int target)
{
    for (int i = 0; i < choices.list.count; i++) {
        if (choices.list.moves[i].kind == kind && choices.list.moves[i].target == target) {
            return choices.ratings[i];
        }
    }
    ck_abort_msg("no such move");
    return 0; /* on Windows, Check does not declare that it never returns */
}

static void set_headline(const char *id)
{
    set_position(2, 2);
    table->variants = bit(VARIANT_HEADLINES);
    table->headlines[1] = deck_find_rule(deck, id);
}

static float wish_to_doubt_slot_5(const char *headline)
{
    set_headline(headline);
    plan(5, 5);
    rate_for(1);
    return rating_of(MOVE_DOUBT, 0);
}

START_TEST(a_bot_doubts_by_the_stakes_of_the_day)
{
    float usual = wish_to_doubt_slot_5("");

    ck_assert_float_gt(wish_to_doubt_slot_5("snitch-of-the-year"), usual);
    ck_assert_float_gt(wish_to_doubt_slot_5("jail-full"), usual);
    ck_assert_float_lt(wish_to_doubt_slot_5("lawyer-arrives"), usual);
    ck_assert_float_lt(wish_to_doubt_slot_5("aces-high"), usual);
    ck_assert_float_eq(wish_to_doubt_slot_5("slow-news"), usual);
}
END_TEST

START_TEST(a_bot_steals_with_the_card_that_is_honest_there)
{
    set_headline("aces-high");
    game.secrets.cards[0].hand = bit(0) | bit(1) | bit(2) | bit(3);
    rate_for(0);
    ck_assert_int_eq(choices.list.moves[4].slot, 5);
    ck_assert_int_eq(choices.list.moves[4].card, 1);
}
END_TEST

/* Of two Depot safes that it has seen, both 4s, the first has the sheet. */
static float preference_for(const char *id)
{
    RuleId sheet = deck_find_rule(deck, id);

    set_position(2, 2);
    table->variants = bit(VARIANT_TRICK_SAFES);
    table_apply_event(table, &(Event){EVENT_SHEET_ADDED, .rule = sheet});
    game.secrets.sheets[0] = sheet;
    table->safes[0].seen_by = table->safes[1].seen_by = bit(0);
    plan(5, 5);
    act(MOVE_USE_LEADER, 0);
    rate_for(0);
    return rating_of(MOVE_PICK, 0) - rating_of(MOVE_PICK, 1);
}

START_TEST(a_bot_steals_by_what_a_safe_is_worth_to_it)
{
    ck_assert_float_eq_tol(preference_for("black-market"), 3, 1e-4);
    ck_assert_float_eq_tol(preference_for("cheap-copy"), -3, 1e-4);
    ck_assert_float_eq_tol(preference_for("seal-of-approval"), 0, 1e-4);
    ck_assert_float_lt(preference_for("alarm-bell"), 0);
    ck_assert_float_gt(preference_for("false-bottom"), 0);
}
END_TEST

void add_bot_variant_tests(TCase *tests)
{
    tcase_add_test(tests, a_bot_doubts_by_the_stakes_of_the_day);
    tcase_add_test(tests, a_bot_steals_with_the_card_that_is_honest_there);
    tcase_add_test(tests, a_bot_steals_by_what_a_safe_is_worth_to_it);
}
