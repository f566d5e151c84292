/* The solver proves what is sure, and nothing that rests on a secret or on a rival's mercy. */
#include <stdio.h>
#include <string.h>

#include "engine/solver/proof.h"
#include "tests/engine/support/suites.h"
#include "tests/engine/support/text.h"

/* The last turn. Stealing a 7 wins, as the rival has 6 tech and no henchman, and takes a tie. */
static const char USUAL[] =
    "{'id': 'test', 'day': 2, 'first': 1, 'pile': 0,"
    " 'saloon': ['stubborn preacher', 'sly undertaker', 'bullish magician'],"
    " 'seats': [{'leader': 'calloway', 'money': 0, 'jailed': 0, 'hand': [5], 'played':"
    "            [{'slot': 'A', 'card': 'A'}, {'slot': 2, 'card': 2}, {'slot': 3, 'card': 3}]},"
    "           {'leader': 'ortega', 'money': 5, 'jailed': 3, 'reputation': 3, 'played':"
    "            [{'slot': 'A'}, {'slot': 2}, {'slot': 4}, {'slot': 5}]}],"
    " 'feats': [[{'count': 'sales', 'at_most': 0}], [{'count': 'sales', 'at_least': 1}]]}";

#define SEEN(value) "{'at': 'depot', 'value': " #value ", 'seen': [0]}"
#define NO_ABILITIES                                                                               \
    "'cards': {'abilities': {'A': [], '2': [], '3': [], '4': [], '5': [], '6': []}}"
#define RIVAL_HAS_A_TURN "'played': [{'slot': 'A'}, {'slot': 2}, {'slot': 5}]"
#define TINY_DECK(job)                                                                             \
    "'first': 0, 'pile': 2, 'traits': ['stubborn', 'sly', 'bullish', 'shaggy', 'ragged'],"         \
    "'jobs': ['preacher', 'undertaker', 'magician', 'mime', '" job "']"
#define PEEKED(card)                                                                               \
    "'reputation': 5, 'played': [{'slot': 2, 'card': " #card ", 'seen': [0], 'doubters': [0]},"    \
    " {'slot': 4, 'card': 6}, {'slot': 3}, {'slot': 5}]"
#define SWAPPER(card)                                                                              \
    "'crew': ['battered dealer'], 'hand': [2, 'A'],"                                               \
    "'played': [{'slot': 'A', 'card': " #card "}, {'slot': 3, 'card': 3}]"

/* Fields that replace the usual ones. */
typedef struct {
    const char *stop;
    const char *player;
    const char *rival;
} Changes;

/* Takes single quotes for double. */
static json_t *parse(const char *open, const char *fields, const char *close)
{
    char text[2048];

    snprintf(text, sizeof text, "%s%s%s", open, fields ? fields : "", close);
    double_the_quotes(text);
    json_t *json = json_loads(text, 0, NULL);

    ck_assert_msg(json, "%s", text);
    return json;
}

static void change(json_t *json, Changes changes)
{
    json_t *seats = json_object_get(json, "seats");

    json_object_update_new(json, parse("{", changes.stop, "}"));
    json_object_update_new(json_array_get(seats, 0), parse("{", changes.player, "}"));
    json_object_update_new(json_array_get(seats, 1), parse("{", changes.rival, "}"));
}

static bool solve(Changes first, Changes then, StarSet stars, Proof *proof, Error *error)
{
    json_t *json = parse("", USUAL, "");
    char text[4096];

    change(json, first);
    change(json, then);
    Stop *stop = stop_load_text(text, json_dumpb(json, text, sizeof text, 0), "test", error);

    ck_assert_msg(stop, "%s", error->text);
    bool solved = prove(stop, stars, proof, error);

    stop_free(stop);
    json_decref(json);
    return solved;
}

static Proof proof_of(Changes first, Changes then, StarSet stars)
{
    Error error = {0};
    Proof proof;

    ck_assert_msg(solve(first, then, stars, &proof, &error), "%s", error.text);
    return proof;
}

/* Where a flaw is a secret, the real deal is still one that could be won. */
static const struct {
    const char *name;
    Changes sound;
    Changes flaw;
} PLANTS[] = {
    {"a safe that only a peek would find",
     {.stop = "'safes': [" SEEN(7) "]"},
     {.stop = "'safes': [{'at': 'depot', 'value': 7}]"}},
    {"a deduction from the set, with a gap",
     {.stop = "'safes': [" SEEN(2) ", " SEEN(4) "]"},
     {.stop = "'safes': [" SEEN(2) ", {'at': 'depot', 'value': 4}]"}},
    {"a theft that depends on a look, without the look",
     {"'safes': [" SEEN(4) ", " SEEN(7) ", {'at': 'depot', 'value': 7, 'holder': 1, 'seen': [0]}]",
      "'crew': ['singed tracker']", "'reputation': 0"},
     {.player = "'crew': []"}},
    {"a rival's safe that may be better",
     {"'safes': [" SEEN(7) ", {'at': 'estate', 'value': 2, 'holder': 1, 'seen': [0]}]",
      .rival = "'reputation': 0"},
     {.stop = "'safes': [" SEEN(7) ", {'at': 'estate', 'value': 2, 'holder': 1}]"}},
    {"a bluff that can be doubted",
     {"'safes': [" SEEN(7) "]", .player = "'hand': [0]"},
     {.rival = "'jailed': 2"}},
    {"a doubt that can come before its henchman is jailed",
     {"'safes': [" SEEN(7) "]", .player = "'hand': [0], 'crew': ['singed gunslinger']"},
     {.rival = "'jailed': 2"}},
    {"a card count that proves nothing",
     {.player = "'crew': ['battered cowpoke']", .rival = PEEKED(4)},
     {.rival = PEEKED(0)}},
    {"a sheet that may be on any safe",
     {.stop = "'seed': '1', 'safes': [" SEEN(2) ", " SEEN(
          4) ","
             " {'at': 'estate', 'value': 2, 'sheet': 'cheap-copy', 'seen': [0]}]"},
     {.stop = "'safes': [" SEEN(2) ", " SEEN(
          4) ","
             " {'at': 'estate', 'value': 2, 'sheet': 'cheap-copy'}]"}},
    {"a scoundrel with tech, who may come from the pile",
     {"'safes': [" SEEN(7) "], " TINY_DECK("maid"), .rival = RIVAL_HAS_A_TURN},
     {.stop = TINY_DECK("mayor") ", 'coming': ['shaggy mime']"}},
    {"a rival who can afford a bribe",
     {"'first': 0, 'safes': [" SEEN(7) "]", .rival = "'money': 7, " RIVAL_HAS_A_TURN},
     {.rival = "'money': 8"}},
    {"a 0 that may be drawn",
     {NO_ABILITIES ", 'goal': [{'count': 'bluffs', 'at_most': 0}]", SWAPPER(0), RIVAL_HAS_A_TURN},
     {.player = SWAPPER(6) ", 'draw': [5]"}},
};

START_TEST(a_planted_flaw_is_found)
{
    ck_assert_msg(proof_of(PLANTS[_i].sound, (Changes){0}, bit(0)).winning > 0,
                  "not proved without %s", PLANTS[_i].name);
    ck_assert_msg(proof_of(PLANTS[_i].sound, PLANTS[_i].flaw, bit(0)).winning == 0,
                  "proved in spite of %s", PLANTS[_i].name);
}
END_TEST

/* Slots 4 and 5 do nothing. On 6 there are neither, either or both of two abilities. */
START_TEST(orders_that_end_alike_are_one_line)
{
    Changes two_earners = {NO_ABILITIES ", 'goal': [{'count': 'money', 'at_least': 7}]",
                           .player = "'crew': ['bratty bartender', 'ancient busker']"};
    Proof proof = proof_of(two_earners, (Changes){0}, bit(0));

    ck_assert_int_eq(proof.lines, 6);
    ck_assert_int_eq(proof.winning, 1);
    ck_assert_int_eq(proof.idea_count, 1);
    ck_assert(move_equals(proof.ideas[0].moves[0], (Move){MOVE_PLAN, .card = 5, .slot = 6}));
}
END_TEST

START_TEST(each_safe_that_wins_is_an_idea)
{
    Changes two_prizes = {.stop = "'safes': [" SEEN(7) ", " SEEN(8) "]"};

    ck_assert_int_eq(proof_of(two_prizes, (Changes){0}, bit(0)).idea_count, 2);
}
END_TEST

START_TEST(a_feat_must_be_met_as_well)
{
    Changes must_sell = {.stop = "'safes': [" SEEN(7) "]"};

    ck_assert_int_eq(proof_of(must_sell, (Changes){0}, bit(0) | bit(1)).winning, 0);
    ck_assert_int_eq(proof_of(must_sell, (Changes){0}, bit(0) | bit(2)).winning, 1);
}
END_TEST

static const struct {
    Changes changes;
    const char *cause;
} REFUSED[] = {
    {{.stop = "'day': 1"}, "9 turns are left"},
    {{.stop = "'pile': 9, 'first': 0", .rival = "'reputation': -3, " RIVAL_HAS_A_TURN},
     "too large to solve: it has over"},
    {{.stop = "'discards': ['nosy spy']"}, "reshuffled"},
    {{.player = "'hand': []"}, "one of the player's cards differs"},
    {{.stop = "'safes': [{'at': 'depot', 'holder': 0}]"}, "a safe that the player has seen"},
    {{.stop = "'sheets': ['cheap-copy']"}, "where the sheets lie"},
};

START_TEST(what_cannot_be_proved_either_way_is_refused)
{
    Error error = {0};
    Proof proof;

    ck_assert(!solve(REFUSED[_i].changes, (Changes){0}, bit(0), &proof, &error));
    CONTAINS(error.text, REFUSED[_i].cause);
}
END_TEST

void add_solver_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_planted_flaw_is_found, 0, COUNT_OF(PLANTS));
    tcase_add_test(tests, orders_that_end_alike_are_one_line);
    tcase_add_test(tests, each_safe_that_wins_is_an_idea);
    tcase_add_test(tests, a_feat_must_be_met_as_well);
    tcase_add_loop_test(tests, what_cannot_be_proved_either_way_is_refused, 0, COUNT_OF(REFUSED));
}
