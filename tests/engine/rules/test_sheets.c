/* Every trick safe's sheet does what its text says, and is a secret until it is seen. */
#include <stdio.h>

#include "engine/cards/rule_text.h"
#include "engine/odds/safe_odds.h"
#include "tests/engine/support/position.h"

enum { TRICKED = 0 /* a 4 from the Depot */, MARK_OF_TWO = 0, MARK_OF_FOUR = 2, BLANK = 6 };

static RuleId lay_sheet(const char *id)
{
    RuleId sheet = deck_find_rule(deck, id);

    ck_assert_int_ne(sheet, NO_RULE);
    set_position(3, 3);
    table->variants = bit(VARIANT_TRICK_SAFES);
    table_apply_event(table, &(Event){EVENT_SHEET_ADDED, .rule = sheet});
    game.secrets.sheets[TRICKED] = sheet;
    return sheet;
}

static View view_of(Seat seat)
{
    View view;

    game_view(&game, seat, &view);
    return view;
}

static void steal_tricked(void)
{
    plan(5, 5);
    act(MOVE_USE_LEADER, 0);
    pick(TRICKED);
}

/* Seat 0 is rich and well thought of, with two free henchmen, a Depot 4, an Estate 4 and a
 * Laboratory 7. Seat 1 is none of that, and has one. Only seat 0's mark on the safe is true. */
static void set_two_players_apart(void)
{
    players[0].money = 9;
    players[0].reputation = 2;
    give_safe(0, 1);
    give_safe(0, 7);
    give_safe(0, 14);
    players[1].free_henchmen = 1;
    give_mark(0, TRICKED, MARK_OF_FOUR);
    give_mark(2, TRICKED, MARK_OF_TWO);
}

static const struct {
    const char *id;
    const char *text;
    int worth[2]; /* to those two */
} prizes[] = {
    {"matching-pair", "Worth 4 more for each other safe of yours with the same number.", {12, 4}},
    {"travel-stickers", "Worth 2 more for each safe of yours from another location.", {8, 4}},
    {"spare-parts", "Worth 3 more for each other safe of yours from the same location.", {7, 4}},
    {"seal-of-approval", "Worth 1 more for each reputation above 0.", {6, 4}},
    {"black-market", "Worth 3 more if your reputation is 0 or less.", {4, 7}},
    {"auction-tag", "Worth 3 more if nobody is richer.", {7, 4}},
    {"tall-tale", "Worth 2 more for each mark on it that is not its number.", {6, 6}},
    {"mint-condition", "Worth 3 more. Worth 3 less for each rival's mark on it.", {4, 1}},
    {"dead-weight", "Worth 1 less. Worth 2 more for each of your free henchmen.", {7, 5}},
    {"cheap-copy", "Worth 3 less.", {1, 1}},
};

START_TEST(each_prize_is_worth_what_it_says)
{
    RuleId sheet = lay_sheet(prizes[_i].id);

    ck_assert_str_eq(rule_text(&deck->rules[sheet], LANGUAGE_EN).text, prizes[_i].text);
    set_two_players_apart();
    table->safes[TRICKED].seen_by = bit(0);
    View view = view_of(0);

    ck_assert_int_eq(view_safe_worth(&view, deck, TRICKED, 0), prizes[_i].worth[0]);
    ck_assert_int_eq(view_safe_worth(&view, deck, TRICKED, 1), prizes[_i].worth[1]);

    /* It scores on the line for safes, and the true mark is still the printed number. */
    give_safe(0, TRICKED);
    Score score = table_score(table, deck, game.secrets.pieces, game.secrets.sheets, 0);

    ck_assert_int_eq(score.safes, 4 + 4 + 7 + prizes[_i].worth[0]);
    ck_assert_int_eq(score.marks, 1);
    ck_assert_int_eq(score.total, score.safes + 1 + 2 * 2);
}
END_TEST

static const struct {
    const char *id;
    const char *text;
    const char *trace;
} traps[] = {
    {"bear-trap", "jail one of your free henchmen.", "jailed:0"},
    {"alarm-bell", "lose 1 reputation.", "reputation:0-1"},
    {"false-bottom", "gain $5.", "money:5"},
    {"skeleton-key", "free 2 of your henchmen, then peek into a town safe.", "freed:0 freed:0"},
};

START_TEST(each_trap_springs_on_the_first_thief_for_all_to_see)
{
    RuleId sheet = lay_sheet(traps[_i].id);
    char expected[200];

    snprintf(expected, sizeof expected, "If you are the first to steal this safe, %s",
             traps[_i].text);
    ck_assert_str_eq(rule_text(&deck->rules[sheet], LANGUAGE_EN).text, expected);
    players[0].jailed = 2;
    players[0].free_henchmen = 1;
    steal_tricked();
    snprintf(expected, sizeof expected,
             "card_played:0 ability:5 safe_stolen:0 safe_seen:0 sheet_sprung:0 %s",
             traps[_i].trace);
    ck_assert_str_eq(trace(), expected);
    View room = view_of(SEAT_ROOM);

    ck_assert_int_eq(view_sheet(&room, TRICKED), sheet);
    ck_assert_int_eq(view_safe_value(&room, deck, TRICKED), -1);
}
END_TEST

START_TEST(none_is_left_untested)
{
    RuleRange sheets = standard->sections[VARIANT_TRICK_SAFES];

    ck_assert_int_eq(sheets.end - sheets.first, COUNT_OF(prizes) + COUNT_OF(traps));
}
END_TEST

START_TEST(a_trap_that_is_put_back_does_not_spring_again)
{
    lay_sheet("false-bottom");
    give_safe(0, 14);
    steal_tricked();
    pick(TRICKED);
    ck_assert_int_eq(players[0].money, 4 + 5);
    finish_turn();
    steal_tricked();
    ck_assert_int_eq(players[1].money, 4);
}
END_TEST

START_TEST(a_safe_is_never_worth_less_than_nothing)
{
    lay_sheet("mint-condition");
    give_mark(1, TRICKED, BLANK);
    give_mark(2, TRICKED, BLANK);
    game.secrets.pieces[TRICKED] = PIECES_PER_LOCATION; /* a 2 */
    give_safe(0, TRICKED);
    View view = view_of(0);

    ck_assert_int_eq(view_safe_worth(&view, deck, TRICKED, 0), 0);
}
END_TEST

START_TEST(only_the_scout_sees_the_sheet)
{
    RuleId sheet = lay_sheet("cheap-copy");

    plan(1, 1);
    act(MOVE_USE_LEADER, 0);
    pick(TRICKED);
    View scout = view_of(0), rival = view_of(1);

    ck_assert_int_eq(event_seen_by(last_events.events[0], 0).rule, sheet);
    ck_assert_int_eq(event_seen_by(last_events.events[0], 1).rule, NONE);
    ck_assert_int_eq(scout.sheets[TRICKED], sheet);
    ck_assert_int_eq(rival.sheets[TRICKED], NONE);
    ck_assert_int_eq(view_safe_worth(&rival, deck, TRICKED, 1), -1);

    /* To the rival it may lie on any of the fifteen. The Depot's mean is 26 / 6. */
    ck_assert_int_eq(sheet_odds(&scout, 1).sheets, 0);
    ck_assert_int_eq(sheet_odds(&rival, 1).sheets, 1);
    ck_assert_int_eq(sheet_odds(&rival, 1).safes, SAFE_COUNT);
    ck_assert_double_eq_tol(safe_mean_worth(&rival, deck, 1, 1), 26.0 / 6 - 3.0 / 15, 1e-9);
    ck_assert_double_eq_tol(safe_mean_worth(&scout, deck, TRICKED, 0), 1, 1e-9);
}
END_TEST

START_TEST(any_sheet_may_be_dealt_to_any_safe_and_the_deal_is_otherwise_the_classic_one)
{
    RuleRange sheets = deck->sections[VARIANT_TRICK_SAFES];
    SafeSet found_on[MAX_RULES] = {0};

    for (int seed = 0; seed < 600; seed++) {
        Setup setup = setup_default(2, 2, seed);
        Game classic;

        game_start(&classic, deck, &setup, NULL);
        setup.variants = bit(VARIANT_TRICK_SAFES);
        game_start(&game, deck, &setup, NULL);
        ck_assert_int_eq(table->sheet_count, SHEETS_IN_PLAY);
        ck_assert_mem_eq(game.secrets.pieces, classic.secrets.pieces, SAFE_COUNT);
        for (int safe = 0; safe < SAFE_COUNT; safe++) {
            found_on[game.secrets.sheets[safe]] |= bit(safe);
        }
    }
    for (int sheet = sheets.first; sheet < sheets.end; sheet++) {
        ck_assert_int_eq(found_on[sheet], bit(SAFE_COUNT) - 1);
    }
}
END_TEST

void add_sheet_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_prize_is_worth_what_it_says, 0, COUNT_OF(prizes));
    tcase_add_loop_test(tests, each_trap_springs_on_the_first_thief_for_all_to_see, 0,
                        COUNT_OF(traps));
    tcase_add_test(tests, none_is_left_untested);
    tcase_add_test(tests, a_trap_that_is_put_back_does_not_spring_again);
    tcase_add_test(tests, a_safe_is_never_worth_less_than_nothing);
    tcase_add_test(tests, only_the_scout_sees_the_sheet);
    tcase_add_test(tests,
                   any_sheet_may_be_dealt_to_any_safe_and_the_deal_is_otherwise_the_classic_one);
}
