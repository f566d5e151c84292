/* Every talent and headline does what its text says. Each is played in a short scene, which gives
 * one number with the rule in force and another without. */
#include <string.h>

#include "engine/cards/rule_text.h"
#include "tests/engine/support/position.h"

enum { LOWEST_MARK = 0 /* a 2 */, MARK_OF_FOUR = 2 };

/* Takes the first answer to every question, and says how many there were. */
static int answer_all(void)
{
    int answers = 0;

    for (; table_is_deciding(table); answers++) {
        if (table->decision.purpose == PURPOSE_ARRANGE) {
            act(MOVE_DONE_ARRANGING, 0);
        } else {
            pick(lowest_bit(table->decision.options));
        }
    }
    return answers;
}

static void claim(Card card, Slot slot)
{
    PokerCards *cards = &game.secrets.cards[table->active];

    if (!has_bit(cards->hand, card)) {
        cards->hand ^= bit(card) | bit(3);
        *(Card *)memchr(cards->deck, card, 3) = 3;
    }
    plan(card, slot);
}

static void lead(Slot slot)
{
    plan(slot, slot);
    act(MOVE_USE_LEADER, 0);
}

static void see_sheriff(void)
{
    plan(1, 6);
    act(MOVE_VISIT_SHERIFF, 0);
}

/* Ends the day at once, so that no later turn adds to the tallies. */
static void go_to_showdown(void)
{
    table->turns_played = table->player_count * TURNS_PER_DAY - 1;
    finish_turn();
}

static void be_doubted(Card card, Slot slot)
{
    claim(card, slot);
    doubt(1);
    go_to_showdown();
}

static void doubt_rival(Card card, Slot slot)
{
    table->active = 1;
    plan(card, slot);
    doubt(0);
    go_to_showdown();
}

static int count_seen(void)
{
    int seen = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        seen += has_bit(table->safes[safe].seen_by, 0);
    }
    return seen;
}

static int safes_seen_by_scouting(void)
{
    lead(1);
    answer_all();
    return count_seen();
}

static int money_after_scouting(void)
{
    safes_seen_by_scouting();
    return players[0].money;
}

static int marks_scored_after_lying_and_stealing(void)
{
    give_mark(0, 0, LOWEST_MARK);
    lead(5);
    pick(0);
    if (table->decision.purpose == PURPOSE_CHANGE_MARK) {
        pick(0);
        pick(MARK_OF_FOUR);
    }
    return table_score(table, deck, game.secrets.pieces, game.secrets.sheets, 0).marks;
}

static int jailed_after_stealing(void)
{
    lead(5);
    pick(0);
    return players[0].jailed;
}

/* The locations that a thief may choose from, as decimal digits: 1 for the Depot, and so on. */
static int places_to_steal_from(void)
{
    int places = 0;

    lead(5);
    for (int location = 0; location < LOCATION_COUNT; location++) {
        Refusal refusal = attempt_act(MOVE_PICK, location * SAFES_PER_LOCATION);

        ck_assert(refusal == REFUSAL_NONE || refusal == REFUSAL_SHUT);
        places = refusal == REFUSAL_NONE ? places * 10 + location + 1 : places;
    }
    return places;
}

static int safes_held_after_slot_6(void)
{
    give_safe(0, 14);
    plan(1, 6);
    answer_all();
    return count_bits(players[0].safes);
}

static int safes_seen_by_slot_6(void)
{
    plan(1, 6);
    answer_all();
    return count_seen();
}

static int number_of_a_4_mark_after_slot_6(void)
{
    give_mark(0, 0, MARK_OF_FOUR);
    safes_seen_by_slot_6();
    return deck->numbers.marks[table->safes[0].marks[0]];
}

static int reputation_after_0_in_slot_6(void)
{
    be_doubted(0, 6);
    return players[0].reputation;
}

static int reputation_after_0_in_slot_2(void)
{
    be_doubted(0, 2);
    return players[0].reputation;
}

static int reputation_after_ace_in_slot_5(void)
{
    be_doubted(1, 5);
    return players[0].reputation;
}

/* Where a scene has two results, the first counts in tens. */
static int rivals_jailed_and_money_after_being_caught(void)
{
    be_doubted(1, 6);
    return 10 * players[1].jailed + players[1].money;
}

static int money_after_being_cleared(void)
{
    be_doubted(3, 3);
    return players[0].money; /* with $2 for information */
}

static int reputation_after_catching(void)
{
    doubt_rival(1, 6);
    return players[0].reputation;
}

static int money_after_catching(void)
{
    doubt_rival(1, 6);
    return players[0].money;
}

static int jailed_after_missing(void)
{
    doubt_rival(3, 3);
    return players[0].jailed;
}

static int reputation_and_money_after_catching_on_the_last_day(void)
{
    table->day = table->days;
    doubt_rival(1, 6);
    return 10 * players[0].reputation + players[0].money;
}

static int jailed_and_money_after_missing(void)
{
    doubt_rival(3, 3);
    return 10 * players[0].jailed + players[0].money;
}

static int money_after_hiring_for_2(void)
{
    plan(1, 6);
    act(MOVE_HIRE, 1);
    return players[0].money;
}

static int safes_seen_by_hiring(void)
{
    money_after_hiring_for_2();
    answer_all();
    return count_seen();
}

static int money_after_selling(void)
{
    see_sheriff();
    act(MOVE_SELL, 0);
    return players[0].money;
}

/* Who is run out costs $4. Ten for each of the crew, and one for each dollar left. */
static int crew_and_money_after_selling(void)
{
    table->saloon[2] = table->saloon[0];
    table->saloon[0] = scoundrel("ragged", "dealer");
    money_after_selling();
    answer_all();
    return 10 * count_bits(table_crew(table, 0)) + players[0].money;
}

static int money_after_bail(void)
{
    see_sheriff();
    act(MOVE_BAIL, 1);
    return players[0].money;
}

static int money_from_20_after_any_bribe(void)
{
    players[0].money = 20;
    see_sheriff();
    if (attempt_act(MOVE_BRIBE, 0) == REFUSAL_NONE) {
        act(MOVE_BRIBE, 0);
    }
    return players[0].money;
}

/* Ten times the rich player's reputation, and once the poor one's. */
static int reputations_of_rich_and_poor(void)
{
    plan(1, 6);
    go_to_showdown();
    return 10 * players[0].reputation + players[1].reputation;
}

static int jailed_next_morning(void)
{
    table->headlines[2] = table->headlines[1];
    table->headlines[1] = NO_RULE;
    be_doubted(3, 3);
    act(MOVE_CHOOSE_FIRST, 0);
    return players[0].jailed + players[1].jailed;
}

static const struct {
    const char *id;
    const char *text;
    int (*scene)(void);
    int without, with;
} cases[] = {
    {"second-opinion", "The first time each day that you scout, peek into a town safe.",
     safes_seen_by_scouting, 1, 2},
    {"snake-oil",
     "Whenever you steal a safe, trade a mark you placed for an unused one, then mark a safe of "
     "yours that lacks your mark. Each true mark on your safes scores 1 more.",
     marks_scored_after_lying_and_stealing, 0, 2},
    {"lucky-nothing", "Your 0 counts as honest in slot 4, 5 or 6.", reputation_after_0_in_slot_6,
     -1, 0},
    {"sore-loser",
     "Whenever a rival catches you bluffing, jail one of their free henchmen, then take $4 from "
     "them.",
     rivals_jailed_and_money_after_being_caught, 10 + 4, 20 + 0},
    {"back-door",
     "The first time each day that you sell information, hire the top discard for $2 less.",
     crew_and_money_after_selling, 4 + 2, 10 + 4 + 2 - 2},
    {"inside-man", "The first time each day that you hire, scout.", safes_seen_by_hiring, 0, 1},
    {"collection-plate",
     "The first time each day that you catch a rival bluffing, take $5 from them, then gain 1 "
     "reputation if it is the last day.",
     reputation_and_money_after_catching_on_the_last_day, 10 + 4, 20 + 9},
    {"benefit-of-clergy",
     "The first time each day that you doubt a rival wrongly, free 1 of your henchmen, then gain "
     "$2.",
     jailed_and_money_after_missing, 20 + 4, 10 + 6},

    {"jail-key-lost", "Bail is free.", money_after_bail, 2, 4},
    {"snitch-of-the-year", "Catching a bluff earns 2 reputation.", reputation_after_catching, 1, 2},
    {"depot-cow", "You cannot scout, peek or steal at the Depot.", places_to_steal_from, 123, 23},
    {"estate-in-laws", "You cannot scout, peek or steal at the Estate.", places_to_steal_from, 123,
     13},
    {"laboratory-fine", "You cannot scout, peek or steal at the Laboratory.", places_to_steal_from,
     123, 12},
    {"zero-discovered", "Your 0 counts as honest in any slot.", reputation_after_0_in_slot_2, -1,
     0},
    {"aces-high", "Your A counts as honest in slot 5.", reputation_after_ace_in_slot_5, -1, 0},
    {"election-day", "Being caught bluffing costs no reputation.", reputation_after_0_in_slot_2, -1,
     0},
    {"long-sermon", "Being caught bluffing costs 2 reputation.", reputation_after_0_in_slot_2, -1,
     -2},
    {"circus-bankrupt", "Hiring costs $2 less.", money_after_hiring_for_2, 2, 4},
    {"outlaws-unionise", "Hiring costs $2 more.", money_after_hiring_for_2, 2, 0},
    {"slow-news", "Selling information pays $3 more.", money_after_selling, 6, 9},
    {"sheriff-in-debt", "You may bribe the Sheriff from day 1. A bribe costs $4 less.",
     money_from_20_after_any_bribe, 20, 20 - (12 - 4)},
    {"train-late",
     "Whenever you play a card in slot 6, steal a safe at the Depot. You may hold 1 more safe.",
     safes_held_after_slot_6, 1, 2},
    {"termites", "Whenever you play a card in slot 3, 4 or 6, peek into a town safe.",
     safes_seen_by_slot_6, 0, 1},
    {"wet-paint",
     "Whenever you play a card in slot 3, 4 or 6, trade a mark you placed for an unused one.",
     number_of_a_4_mark_after_slot_6, 4, 2},
    {"poverty-chic", "After the showdown, if nobody is poorer, gain 1 reputation.",
     reputations_of_rich_and_poor, 0, 1},
    {"statue-for-sale", "After the showdown, if nobody is richer, gain 1 reputation.",
     reputations_of_rich_and_poor, 0, 10},
    {"lawyer-arrives", "Whenever a rival doubts you wrongly, take $3 from them.",
     money_after_being_cleared, 6, 9},
    {"jail-full", "Whenever you doubt a rival wrongly, free 1 of your henchmen.",
     jailed_after_missing, 2, 1},
    {"letters-page", "Whenever you doubt a rival, gain $2.", money_after_catching, 4, 6},
    {"deputy-awake", "Whenever you steal a safe, jail one of your free henchmen.",
     jailed_after_stealing, 1, 2},
    {"governor-signs", "As the day begins, free 3 of your henchmen.", jailed_next_morning, 3, 0},
    {"gold-in-street", "Whenever you scout, gain $2.", money_after_scouting, 4, 6},
};

/* A talent is seat 0's, and a headline is today's. */
static void put_in_force(const char *id)
{
    RuleId rule = deck_find_rule(deck, id);

    ck_assert_int_ne(rule, NO_RULE);
    set_position(2, 2);
    table->variants = bit(deck->rules[rule].variant);
    if (deck->rules[rule].variant == VARIANT_TALENTS) {
        players[0].talent = rule;
    } else {
        table->headlines[1] = rule;
    }
}

START_TEST(each_does_what_it_says)
{
    set_position(2, 2);
    ck_assert_int_eq(cases[_i].scene(), cases[_i].without);
    put_in_force(cases[_i].id);
    ck_assert_str_eq(rule_text(&deck->rules[deck_find_rule(deck, cases[_i].id)], LANGUAGE_EN).text,
                     cases[_i].text);
    ck_assert_int_eq(cases[_i].scene(), cases[_i].with);
    ck_assert_int_ne(cases[_i].with, cases[_i].without);
}
END_TEST

START_TEST(none_is_left_untested)
{
    const RuleRange *sections = standard->sections;

    ck_assert_int_eq(sections[VARIANT_TALENTS].end - sections[VARIANT_TALENTS].first, 8);
    ck_assert_int_eq(sections[VARIANT_HEADLINES].end - sections[VARIANT_HEADLINES].first,
                     COUNT_OF(cases) - 8);
}
END_TEST

START_TEST(a_first_time_comes_once_a_day)
{
    put_in_force("collection-plate");
    players[1].talent = deck_find_rule(deck, "second-opinion");
    for (int day = 1; day <= 2; day++) {
        players[0].money = 0;
        players[0].reputation = 0;
        players[1].money = 20;
        table->active = 1;
        plan(lowest_bit(game.secrets.cards[1].hand & ~bit(6)), 6);
        doubt(0);
        finish_turn();
        table->active = 1;
        plan(lowest_bit(game.secrets.cards[1].hand & ~bit(4)), 4);
        doubt(0);
        go_to_showdown();
        ck_assert_int_eq(players[0].reputation, day == 1 ? 2 : 2 + 1);
        ck_assert_int_eq(players[0].money, 5);
        if (day == 1) {
            act(MOVE_CHOOSE_FIRST, 0);
        }
    }
}
END_TEST

START_TEST(a_talent_is_its_owners_alone)
{
    put_in_force("lucky-nothing");
    ck_assert(table_is_honest(table, deck, 0, 0, 6));
    ck_assert(!table_is_honest(table, deck, 0, 0, 2));
    ck_assert(!table_is_honest(table, deck, 1, 0, 6));
}
END_TEST

START_TEST(talents_are_picked_in_the_open_in_turn_order_before_the_first_turn)
{
    Setup setup = setup_default(3, 2, 5);

    setup.variants = bit(VARIANT_TALENTS);
    game_start(&game, deck, &setup, NULL);
    for (int place = 0; place < 3; place++) {
        Seat seat = (table->first + place) % 3;
        View room;

        ck_assert_int_eq(game_waiting_for(&game), seat);
        ck_assert_int_eq(attempt((Move){MOVE_PLAN, seat, .slot = 1}), REFUSAL_DECISION_PENDING);
        ck_assert_int_eq(attempt_act(MOVE_DECLINE, 0), REFUSAL_MUST_CHOOSE);
        ck_assert_int_eq(attempt_act(MOVE_PICK, 2), REFUSAL_BAD_TARGET);
        pick(place % 2);
        game_view(&game, SEAT_ROOM, &room);
        ck_assert_int_eq(room.table.players[seat].talent, deck->talents[seat][place % 2]);
    }
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    ck_assert_int_eq(table->active, table->first);
}
END_TEST

START_TEST(tomorrows_headline_is_public_from_this_morning_and_no_sooner)
{
    Setup setup = setup_default(2, 3, _i);

    setup.variants = bit(VARIANT_HEADLINES);
    game_start(&game, deck, &setup, NULL);
    RuleId today = table_headline(table), tomorrow = table_next_headline(table);

    ck_assert(today != NO_RULE && tomorrow != NO_RULE && today != tomorrow);
    ck_assert_int_eq(table->headlines[3], NO_RULE);
    table->phase = PHASE_CHOOSE_FIRST;
    act(MOVE_CHOOSE_FIRST, 0);
    ck_assert_int_eq(table_headline(table), tomorrow);
    RuleId last = table_next_headline(table);

    ck_assert(last != NO_RULE && last != today && last != tomorrow);
}
END_TEST

void add_talent_and_headline_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_does_what_it_says, 0, COUNT_OF(cases));
    tcase_add_test(tests, none_is_left_untested);
    tcase_add_test(tests, a_first_time_comes_once_a_day);
    tcase_add_test(tests, a_talent_is_its_owners_alone);
    tcase_add_test(tests, talents_are_picked_in_the_open_in_turn_order_before_the_first_turn);
    tcase_add_loop_test(tests, tomorrows_headline_is_public_from_this_morning_and_no_sooner, 0, 20);
}
