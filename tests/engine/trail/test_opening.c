/* Stops as files: the position that one states, the mistakes it may hold, and how it is judged. */
#include <stdio.h>
#include <string.h>

#include "engine/record/record.h"
#include "engine/trail/tally.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/suites.h"
#include "tests/engine/support/text.h"

#define FEATS "'feats': [[{'count': 'plays', 'at_most': 1}], [{'count': 'catches', 'at_least': 1}]]"
#define SEATS(player, rival)                                                                       \
    "'seats': [{'leader': 'calloway'" player "}, {'leader': 'ortega'" rival "}]"
#define PLAIN SEATS("", "") ", " FEATS

/* The last turn of a game. The player has a henchman on a bluff, and the rival one on the truth. */
#define LAST_TURN                                                                                  \
    "'days': 3, 'day': 3, 'first': 1, 'pile': 4,"                                                  \
    "'seats': [{'leader': 'calloway', 'money': 9, 'reputation': -1, 'jailed': 2, 'hand': [0],"     \
    "  'crew': [null, {'card': 'Steely Teamster', 'icons': 2, 'on': true}], 'draw': [6],"          \
    "  'played': [{'slot': 'A', 'card': 'A', 'doubters': [1]}, {'slot': 2, 'card': 2},"            \
    "             {'slot': 3, 'card': 4}]},"                                                       \
    " {'leader': 'ortega', 'rival': 'pip', 'level': 'easy',"                                       \
    "  'played': [{'slot': 5, 'card': 3, 'doubters': [0], 'seen': [0]}, {'slot': 2},"              \
    "             {'slot': 3}, {'slot': 4}]}],"                                                    \
    "'safes': [{'at': 'depot', 'value': 8, 'holder': 0, 'marks': [8, 8]},"                         \
    "          {'at': 'estate', 'value': 2, 'holder': 1, 'marks': [10]},"                          \
    "          {'at': 'estate', 'value': 10, 'seen': [1], 'sheet': 'cheap-copy'}],"                \
    "'saloon': ['sly cook', 'wise maid', 'loud mime'], 'coming': ['gilded diva'],"                 \
    "'discards': ['nosy spy']," FEATS

/* Takes the fields of a stop, with single quotes for double. */
static Stop *load(const char *fields, Error *error)
{
    char text[4096];

    snprintf(text, sizeof text, "{'id': 'test', %s}", fields);
    double_the_quotes(text);
    return stop_load_text(text, strlen(text), "test.json", error);
}

static Stop *deal(const char *fields, uint64_t seed, Game *game, Tally *tally)
{
    Error error = {0};
    Stop *stop = load(fields, &error);
    EventLog log;
    View view;

    ck_assert_msg(stop, "%s", error.text);
    Setup setup = stop_setup(stop, seed);

    view_before_deal(&view, stop->deck, &setup, PLAYER_SEAT);
    tally_begin(tally, stop, &view);
    game_start(game, stop->deck, &setup, &log);
    tally_follow_log(tally, &log);
    return stop;
}

START_TEST(a_stated_position_is_dealt_whatever_the_seed)
{
    Game game;
    Tally tally;
    Stop *stop = deal(LAST_TURN, _i, &game, &tally);
    const Deck *deck = stop->deck;
    const Table *table = &game.table;
    const Player *player = &table->players[PLAYER_SEAT];

    expect_conserved(&game, deck, 9);
    ck_assert(table->day == 3 && table->turns_played == 7 && table->active == PLAYER_SEAT);
    ck_assert(player->money == 9 && player->reputation == -1 && player->free_henchmen == 0);
    ck_assert_int_eq(player->crew[1].job, deck_find_job(deck, "teamster"));
    ck_assert_int_eq(table_safe_limit(table, deck, PLAYER_SEAT), 4);
    ck_assert_int_eq(tally.view.hand, bit(0));
    ck_assert_int_eq(game.secrets.cards[PLAYER_SEAT].deck[0], 6);
    ck_assert(tally.view.played[1][5] == 3 && tally.view.played[1][2] == NONE);
    ck_assert_int_eq(view_safe_value(&tally.view, deck, 0), 8);
    ck_assert_int_eq(view_safe_value(&tally.view, deck, 6), -1);
    ck_assert_int_eq(deck->pieces[game.secrets.pieces[6]].value, 10);
    ck_assert_int_eq(game.secrets.sheets[6], deck_find_rule(deck, "cheap-copy"));
    ck_assert_int_eq(game.secrets.jobs[3], deck_find_job(deck, "diva"));
    ck_assert_int_eq(table->saloon[2].trait, deck_find_trait(deck, "loud"));
    stop_free(stop);
}
END_TEST

static AimProgress progress_of(const Tally *tally, Measure measure, bool at_most, int amount)
{
    return tally_progress(tally, &(Aim){measure, at_most, amount, .where = NONE});
}

static void follow_move(Game *game, Tally *tally, Move move)
{
    EventLog log;

    ck_assert_int_eq(game_apply(game, tally->stop->deck, move, &log), REFUSAL_NONE);
    tally_follow_log(tally, &log);
}

START_TEST(the_tally_counts_from_the_opening_to_the_stars)
{
    static const int expected[MEASURE_COUNT] = {
        [MEASURE_PLAYS] = 1,     [MEASURE_BLUFFS] = 1,     [MEASURE_GETAWAYS] = 2,
        [MEASURE_CATCHES] = 1,   [MEASURE_TRAPS] = 1,      [MEASURE_SALES] = 1,
        [MEASURE_PLACE] = 1,     [MEASURE_LEAD] = 12,      [MEASURE_TECH] = 12,
        [MEASURE_MONEY] = 15,    [MEASURE_JAILED] = 2,     [MEASURE_CREW] = 1,
        [MEASURE_ICONS] = 2,     [MEASURE_SAFES] = 1,      [MEASURE_LOCATIONS] = 1,
        [MEASURE_SAFE_TECH] = 8, [MEASURE_TRUE_MARKS] = 2, [MEASURE_DUPES] = 1,
    };
    Game game;
    Tally tally;
    Stop *stop = deal(LAST_TURN, 1, &game, &tally);

    ck_assert_int_eq(progress_of(&tally, MEASURE_PLAYS, true, 0).outlook, OUTLOOK_HOLDING);
    ck_assert_int_eq(progress_of(&tally, MEASURE_PLAYS, false, 1).outlook, OUTLOOK_OPEN);
    follow_move(&game, &tally, (Move){MOVE_PLAN, .card = 0, .slot = 4});
    ck_assert_int_eq(progress_of(&tally, MEASURE_PLAYS, true, 0).outlook, OUTLOOK_FAILED);
    ck_assert_int_eq(progress_of(&tally, MEASURE_PLAYS, false, 1).outlook, OUTLOOK_MET);
    ck_assert_int_eq(progress_of(&tally, MEASURE_MONEY, false, 9).outlook, OUTLOOK_HOLDING);
    follow_move(&game, &tally, (Move){.kind = MOVE_USE_LEADER});
    follow_move(&game, &tally, (Move){.kind = MOVE_VISIT_SHERIFF});
    follow_move(&game, &tally, (Move){.kind = MOVE_SELL});
    ck_assert_int_eq(tally_stars(&tally), 0);
    follow_move(&game, &tally, (Move){MOVE_LET_GO, .seat = 1});
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        int value = progress_of(&tally, measure, false, 1).value;

        ck_assert_msg(value == expected[measure], "%s: %d", measure_keyword(measure), value);
    }
    ck_assert_int_eq(tally_stars(&tally), 7);
    stop->goals[1].aims[0].amount = 0;
    ck_assert_int_eq(tally_stars(&tally), 5);
    stop->goals[0].aims[0].seat = 1;
    ck_assert_int_eq(tally_stars(&tally), 0);
    stop_free(stop);
}
END_TEST

static const struct {
    const char *fields;
    const char *cause;
} MISTAKES[] = {
    {PLAIN ", 'version': 2", "newer version"},
    {PLAIN ", 'town': 1", "unknown key \"town\""},
    {SEATS("", ""), "\"feats\" is missing"},
    {SEATS(", 'level': 'easy'", "") "," FEATS, "seat 0: this seat is the player's"},
    {SEATS("", ", 'level': 'sly'") "," FEATS, "seat 1: \"level\" cannot be \"sly\""},
    {SEATS("", ", 'rival': 'bob'") "," FEATS, "there is no rival \"bob\""},
    {SEATS(", 'crew': ['sly']", "") "," FEATS, "not a trait and a job"},
    {SEATS(", 'crew': ['sly king']", "") "," FEATS, "no job \"king\""},
    {SEATS(", 'crew': ['sly cook']", ", 'crew': ['wise cook']") "," FEATS, "only one \"cook\""},
    {SEATS(", 'crew': [{'card': 'sly cook', 'on': true}]", "") "," FEATS, "only a job that lasts"},
    {SEATS(", 'hand': [2], 'draw': [2]", "") "," FEATS, "somewhere else already"},
    {SEATS(", 'talent': 'back-door'", "") "," FEATS, "another leader's talent"},
    {SEATS(", 'played': [{'slot': 2}]", "") "," FEATS, "\"first\" must say"},
    {SEATS(", 'played': [{'slot': 2}]", "") ", 'first': 1," FEATS, "must be a list of 1"},
    {SEATS(", 'played': [{'slot': 2}, {'slot': 2}]", "") "," FEATS, "a slot holds one card"},
    {SEATS(", 'played': [{'slot': 2, 'doubters': [0]}]", "") "," FEATS, "their own card"},
    {SEATS(", 'played': [{'slot': 2, 'doubters': [1]}]", ", 'jailed': 3") ", 'first': 0," FEATS,
     "seat 1: more than 3 henchmen"},
    {SEATS(", 'played': [{'slot': 2}]", "") ", 'first': 0, 'variants': ['talents']," FEATS,
     "name a \"talent\""},
    {PLAIN ", 'safes': [{'at': 'depot', 'value': 5}]", "safe 1: the depot has no safe of 5"},
    {PLAIN ", 'safes': [{'at': 'depot', 'marks': [5]}]", "seat 0 has no mark 5"},
    {PLAIN ", 'safes': [{'at': 'depot', 'holder': 1}, {'at': 'depot', 'holder': 1}]",
     "seat 1 holds more safes than its limit of 1"},
    {PLAIN ", 'sheets': ['bear-trap', 'bear-trap']", "in play already"},
    {PLAIN ", 'headlines': ['bear-trap']", "there is no headline \"bear-trap\""},
    {PLAIN ", 'headlines': [{'id': 'x', 'rules': []}]", "cards: headline \"x\""},
    {PLAIN ", 'jobs': ['king']", "jobs have no \"king\""},
    {PLAIN ", 'values': {'depot': [1]}", "\"depot\" must be a list of 6"},
    {PLAIN ", 'cards': {'numbers': {'piles': 1}}", "cards: numbers: piles"},
    {PLAIN ", 'goal': [{'count': 'money'}]", "goal: a count needs either"},
    {PLAIN ", 'goal': [{'count': 'money', 'at_least': 1, 'slot': 2}]", "unknown key \"slot\""},
    {PLAIN ", 'goal': [{'count': 'place', 'at_most': 2}]", "from 1 to 1"},
};

START_TEST(a_mistake_is_named)
{
    Error error = {0};

    ck_assert_ptr_null(load(MISTAKES[_i].fields, &error));
    CONTAINS(error.text, "test.json: ");
    CONTAINS(error.text, MISTAKES[_i].cause);
}
END_TEST

void add_opening_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stated_position_is_dealt_whatever_the_seed, 1, 9);
    tcase_add_test(tests, the_tally_counts_from_the_opening_to_the_stars);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT_OF(MISTAKES));
}
