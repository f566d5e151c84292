/* A home-made deck can set and change the rules, and is refused clearly when it does so wrongly. */
#include <stdio.h>
#include <string.h>

#include "engine/cards/rule_text.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"
#include "tests/engine/support/text.h"

/* For legibility, these are written with ' for ". */
#define HEADLINE(clause) "{'headlines': [{'id': 'odd', 'rules': [" clause "]}]}"
#define SHEET(clause) "{'sheets': [{'id': 'odd', 'rules': [" clause "]}]}"
#define TALENT(id) "{'id': '" id "', 'suit': 'spades', 'rules': [{'honest': 0}]}"
#define GAIN "'effect': [{'do': 'gain'}]"

static const struct {
    const char *text;
    const char *message;
} mistakes[] = {
    {"{'version': 3}", "the file is version 3"},
    {"{'sheriff': {'sale': 2, 'bail': 2}}", "sheriff: \"bribe\" is missing"},
    {"{'abilities': {'A': []}}", "abilities: \"6\" is missing"},
    {"{'abilities': {'6': [{'do': 'leader'}]}}", "only a scoundrel can do \"leader\""},
    {"{'headlines': []}", "\"headlines\" must be a list of 1 to 64"},
    {"{'talents': [" TALENT("a") "," TALENT("b") "]}", "the leader of hearts needs at least 2"},
    {"{'talents': [" TALENT("a") "," TALENT("b") "," TALENT("c") "," TALENT("d") "]}",
     "talent \"d\": the leader of spades already has 3"},
    {"{'talents': [" TALENT("termites") "]}", "this id is used twice"},
    {HEADLINE(""), "my.json: headline \"odd\": \"rules\" must be a list of 1 to 3"},
    {HEADLINE("7"), "needs \"when\", \"change\", \"honest\" or \"shut\""},
    {HEADLINE("{'when': 'noon'}"), "\"when\" cannot be \"noon\" (choose from: play, "},
    {HEADLINE("{'when': 'dawn', 'effect': [{'do': 'scout'}]}"), "outside the player's turn"},
    {HEADLINE("{'when': 'dusk', 'effect': [{'do': 'take'}]}"), "outside the player's turn"},
    {HEADLINE("{'when': 'play', 'effect': [{'do': 'tech'}]}"), "only a scoundrel can do \"tech\""},
    {HEADLINE("{'when': 'play', 'if': 'alone', " GAIN "}"), "only a scoundrel can be \"alone\""},
    {HEADLINE("{'when': 'hire', 'slots': [2], " GAIN "}"), "\"slots\" goes with \"play\""},
    {HEADLINE("{'when': 'dawn', 'first': true, " GAIN "}"), "takes no \"first\""},
    {HEADLINE("{'when': 'stolen', " GAIN "}"), "only a sheet has"},
    {HEADLINE("{'change': 'bail'}"), "needs either \"by\""},
    {HEADLINE("{'change': 'bail', 'by': 1, 'to': 1}"), "needs either \"by\""},
    {HEADLINE("{'change': 'bail', 'by': 21}"), "from -20 to 20"},
    {HEADLINE("{'change': 'bail', 'by': 1, 'per': 'twin'}"), "\"per\" cannot be \"twin\""},
    {HEADLINE("{'change': 'safe_limit', 'by': -1}"), "can only be changed by 1"},
    {HEADLINE("{'change': 'safe_limit', 'by': 1, 'if': 'richest'}"), "can only be changed by 1"},
    {HEADLINE("{'change': 'safe_limit', 'by': 1}, {'change': 'safe_limit', 'by': 1}"), "once"},
    {HEADLINE("{'change': 'bribe_day', 'by': 1}"), "needs \"to\", from 1 to 3"},
    {HEADLINE("{'change': 'true_mark', 'by': 1}"), "only a talent"},
    {HEADLINE("{'honest': 3, 'slots': [3]}"), "not the card's own"},
    {HEADLINE("{'shut': 'depot', 'if': 'richest'}"), "unknown key \"if\""},
    {SHEET("{'change': 'bail', 'by': 1}"), "sheet \"odd\": a sheet can only change \"worth\""},
};

static Deck *load(const char *text, Error *error)
{
    char json[1024];

    snprintf(json, sizeof json, "%s", text);
    double_the_quotes(json);
    return deck_load_text(json, strlen(json), "my.json", error);
}

static Deck *load_well(const char *text)
{
    Error error = {0};
    Deck *loaded = load(text, &error);

    ck_assert_msg(loaded, "%s", error.text);
    return loaded;
}

START_TEST(a_mistake_is_named_with_its_rule)
{
    Error error;

    ck_assert_ptr_null(load(mistakes[_i].text, &error));
    CONTAINS(error.text, mistakes[_i].message);
}
END_TEST

START_TEST(a_deck_sets_the_leaders_abilities_and_the_sheriffs_prices)
{
    Deck *own = load_well("{'sheriff': {'sale': 5, 'bail': 1, 'bribe': 7}, 'abilities': {'A': [], "
                          "'2': [{'do': 'steal', 'at': 'depot'}], '3': [], '4': [], '5': [], "
                          "'6': [{'do': 'gain', 'amount': 9}]}}");
    Setup setup = setup_default(2, 2, 1);
    const Deck *fixed = deck;

    deck = own;
    game_start(&game, deck, &setup, NULL);
    Seat seat = table->active;

    plan(lowest_bit(game.secrets.cards[seat].hand), 6);
    act(MOVE_USE_LEADER, 0);
    finish_turn();
    ck_assert_int_eq(players[seat].money, 4 + 9 + 5);
    ck_assert_int_eq(table_bail_cost(table, deck, 0, 2), 2);
    ck_assert_int_eq(table_bribe_cost(table, deck, 0), 7);
    ck_assert_int_eq(deck->steal_slot, 2);
    ck_assert_str_eq(leader_effect_text(deck, 2, LANGUAGE_EN).text, "Steal a safe at the Depot.");
    deck = fixed;
    deck_free(own);
}
END_TEST

START_TEST(a_version_1_deck_keeps_the_prices_that_it_was_written_for)
{
    Deck *old = load_well("{}");
    Deck *new = load_well("{'version': 2}");

    ck_assert_mem_eq(&old->sheriff, (&(Prices){2, 2, 12}), sizeof(Prices));
    ck_assert_int_eq(old->abilities[3].steps[0].amount, 3);
    ck_assert_ptr_null(json_object_get(old->json, "sheriff"));
    ck_assert(json_equal(new->json, standard->json));
    deck_free(old);
    deck_free(new);
}
END_TEST

START_TEST(a_version_2_deck_with_its_own_rules_still_loads)
{
    Error error = {0};
    Deck *own = deck_load_file(TEST_FIXTURES "/own-rules.json", &error);

    ck_assert_msg(own, "%s", error.text);
    ck_assert_int_eq(own->sheriff.bribe, 9);
    ck_assert_int_eq(own->steal_slot, 6);
    ck_assert_str_eq(
        rule_text(&own->rules[deck_find_rule(own, "fog")], LANGUAGE_EN).text,
        "You cannot scout, peek or steal at the Depot. Your A counts as honest in slot 2 or 6.");
    deck_free(own);
}
END_TEST

START_TEST(a_home_made_rule_is_worded_in_each_language)
{
    Deck *own = load_well(HEADLINE(
        "{'Change': 'HIRE', 'by': -1, 'per': 'safe', 'if': 'poorest'}, {'when': 'doubted', "
        "'first': true, 'effect': [{'do': 'take', 'amount': 2}, {'do': 'smear'}]}"));
    const Rule *rule = &own->rules[deck_find_rule(own, "odd")];

    ck_assert_str_eq(rule_text(rule, LANGUAGE_EN).text,
                     "Hiring costs $1 less for each safe you hold if nobody is poorer. The first "
                     "time each day that a rival doubts you, take $2 from them, then make them "
                     "lose 1 reputation.");
    ck_assert_str_eq(rule_text(rule, LANGUAGE_ZH).text,
                     "若没有人比你穷，你每持有一个保险箱，便雇佣少付1元。"
                     "每天头一回被对手怀疑时，从对方处拿走2元，然后令对方失去1声誉。");
    deck_free(own);
}
END_TEST

/* A missing word would leave a sentence with no number, or with nothing but its full stop. */
START_TEST(every_clause_that_a_deck_can_hold_has_words)
{
    Rng rng = {3};

    for (int number = 0; number < 40; number++) {
        Deck *wild = wild_deck(&rng);

        for (const Rule *rule = wild->rules + 1; rule < wild->rules + wild->rule_count; rule++) {
            for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->count;
                 clause++) {
                CardText text = clause_text(clause, LANGUAGE_EN);

                ck_assert_msg(
                    text.text[0] >= 'A' && text.text[0] <= 'Z' && !strstr(text.text, " ,") &&
                        (clause->kind != CLAUSE_CHANGE || strpbrk(text.text, "123456789")),
                    "%s", text.text);
            }
        }
        deck_free(wild);
    }
}
END_TEST

static void expect_keywords_listed(const char *(*keyword)(int), int count)
{
    for (int i = 0; i < count; i++) {
        expect_in_manual(keyword(i));
    }
}

START_TEST(the_manual_lists_every_word_of_a_rule)
{
    expect_keywords_listed(clause_keyword, CLAUSE_KIND_COUNT);
    expect_keywords_listed(moment_keyword, WHEN_COUNT);
    expect_keywords_listed(figure_keyword, FIGURE_COUNT);
    expect_keywords_listed(sheet_per_keyword, SHEET_PER_COUNT);
}
END_TEST

void add_rule_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_rule, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_deck_sets_the_leaders_abilities_and_the_sheriffs_prices);
    tcase_add_test(tests, a_version_1_deck_keeps_the_prices_that_it_was_written_for);
    tcase_add_test(tests, a_version_2_deck_with_its_own_rules_still_loads);
    tcase_add_test(tests, a_home_made_rule_is_worded_in_each_language);
    tcase_add_test(tests, every_clause_that_a_deck_can_hold_has_words);
    tcase_add_test(tests, the_manual_lists_every_word_of_a_rule);
}
