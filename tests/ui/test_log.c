/* The log: who did what to whom and to which safe, by turn, and nothing that its viewer missed. */
#include <string.h>

#include "engine/rules/game.h"
#include "tests/support/checks.h"
#include "ui/log/narrator.h"
#include "ui/table/briefing.h"

enum { ANN, BO, CY, DI };

static const char *const NAMES[] = {"Ann", "Bo", "Cy", "Di"};
static Assets assets = {SOURCE_ROOT};
static Deck *deck;
static Narrator narrator;
static GameLog told;

static void start_log(const Setup *setup)
{
    View view;

    view_before_deal(&view, deck, setup, SEAT_ROOM);
    game_log_free(&told);
    told = game_log_start(&view.table, deck);
}

static void hear(Event event)
{
    game_log_add(&told, &event);
}

/* It is Ann's turn, and Bo is reading. */
static void set_up(void)
{
    Error error;
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1);

    deck = deck_load_default(&error);
    narrator = (Narrator){phrases_load(&assets), LANGUAGE_EN, deck, NAMES, BO};
    start_log(&setup);
    hear((Event){EVENT_DAY_STARTED, .seat = ANN, .amount = 1});
    hear((Event){EVENT_TURN_STARTED, .seat = ANN});
}

static void tear_down(void)
{
    game_log_free(&told);
    phrases_free(narrator.phrases);
    deck_free(deck);
}

static void expect_last(Seat actor, const char *deed, Seat target)
{
    const LogLine *line = &told.lines[told.line_count - 1];
    Sentence words = narrate_line(&narrator, line);

    ck_assert_str_eq(words.text, deed);
    ck_assert_int_eq(line->actor, actor);
    ck_assert_int_eq(line->target, target);
}

START_TEST(a_line_says_who_did_it_and_to_whom)
{
    hear((Event){EVENT_MONEY, .seat = ANN, .rival = BO, .amount = 2});
    expect_last(ANN, "takes $2 from you.", BO);
    hear((Event){EVENT_JAILED, .seat = CY});
    expect_last(ANN, "jails one of Cy's henchmen.", CY);
    hear((Event){EVENT_REPUTATION, .seat = BO, .amount = -1});
    expect_last(ANN, "makes you lose 1 reputation.", BO);
    hear((Event){EVENT_REPUTATION, .seat = BO, .amount = 1});
    expect_last(BO, "gains 1 reputation.", NONE);
    hear((Event){EVENT_REPUTATION, .seat = ANN, .amount = 1});
    expect_last(ANN, "gains 1 reputation.", NONE);
    for (int turn = 0; turn < MAX_PLAYERS * TURNS_PER_DAY; turn++) {
        hear((Event){EVENT_TURN_ENDED, .seat = ANN});
    }
    hear((Event){EVENT_SHOWDOWN});
    hear((Event){EVENT_REPUTATION, .seat = BO, .amount = -1});
    expect_last(BO, "loses 1 reputation.", NONE);
}
END_TEST

START_TEST(a_safe_is_named_by_where_it_was_at_the_time)
{
    hear((Event){EVENT_SAFES_SWAPPED, .seat = ANN, .space = 1, .other_space = 14});
    expect_last(ANN, "swaps the Depot's 2nd safe with the Laboratory's 5th safe.", NONE);
    hear((Event){EVENT_SAFE_STOLEN, .seat = CY, .safe = 1, .space = 14});
    expect_last(CY, "steals the Laboratory's 5th safe.", NONE);
    hear((Event){EVENT_SAFE_SEEN, .seat = ANN, .safe = 1, .piece = NONE});
    expect_last(ANN, "looks in Cy's Depot safe.", CY);
    hear((Event){EVENT_SAFE_STOLEN, .seat = CY, .safe = 0, .space = 0});
    hear((Event){EVENT_SAFE_PUT_BACK, .seat = CY, .safe = 1, .space = 0});
    expect_last(CY, "keeps the new safe, and leaves an old one as the Depot's 1st safe.", NONE);
    hear((Event){EVENT_SAFE_STOLEN, .seat = CY, .safe = 2, .space = 2});
    hear((Event){EVENT_SAFE_PUT_BACK, .seat = CY, .safe = 2, .space = 2});
    expect_last(CY, "puts the stolen safe straight back.", NONE);
}
END_TEST

START_TEST(one_deed_is_one_line)
{
    Scoundrel tracker = {deck_find_trait(deck, "sly"), deck_find_job(deck, "tracker")};

    hear((Event){EVENT_ABILITY, .seat = ANN, .scoundrel = tracker});
    hear((Event){EVENT_SAFE_SEEN, .seat = ANN, .safe = 7, .piece = NONE});
    hear((Event){EVENT_MARK_PLACED, .seat = ANN, .safe = 7, .mark = 0});
    expect_last(ANN, "uses Sly Tracker and scouts the Estate's 3rd safe, leaving mark 2.", NONE);
    hear((Event){EVENT_MONEY, .seat = ANN, .rival = NONE, .amount = -3});
    hear((Event){EVENT_HIRED, .seat = ANN, .scoundrel = tracker});
    expect_last(ANN, "hires Sly Tracker for $3.", NONE);
    hear((Event){EVENT_BAILED, .seat = ANN, .amount = 1});
    hear((Event){EVENT_MONEY, .seat = ANN, .rival = NONE, .amount = -2});
    hear((Event){EVENT_FREED, .seat = ANN});
    expect_last(ANN, "bails out a henchman for $2.", NONE);
    hear((Event){EVENT_MONEY, .seat = ANN, .rival = NONE, .amount = -5});
    hear((Event){EVENT_DISMISSED, .seat = ANN, .space = 2, .scoundrel = tracker});
    tracker.job = deck_find_job(deck, "cook");
    hear((Event){EVENT_HIRED, .seat = ANN, .space = 2, .scoundrel = tracker});
    expect_last(ANN, "hires Sly Cook for $5, in place of Sly Tracker.", NONE);
    ck_assert_int_eq(told.line_count, 4);
}
END_TEST

START_TEST(step_three_is_not_put_down_to_an_ability_that_did_nothing)
{
    Scoundrel tycoon = {deck_find_trait(deck, "sly"), deck_find_job(deck, "tycoon")};
    Event payment = {EVENT_MONEY, .seat = ANN, .rival = NONE, .amount = -6};

    hear((Event){EVENT_ABILITY, .seat = ANN, .scoundrel = tycoon});
    hear(payment);
    hear((Event){EVENT_TECH, .seat = ANN, .amount = 3});
    expect_last(ANN, "uses Sly Tycoon and gains 3 tech for $6.", NONE);
    hear((Event){EVENT_ABILITY, .seat = ANN, .scoundrel = tycoon});
    hear(payment);
    expect_last(ANN, "pays $6.", NONE);
    hear((Event){EVENT_HIRED, .seat = ANN, .scoundrel = tycoon});
    expect_last(ANN, "hires Sly Tycoon for $6.", NONE);
    hear((Event){EVENT_ABILITY, .seat = ANN, .scoundrel = tycoon});
    hear((Event){EVENT_SHERIFF, .seat = ANN});
    hear((Event){EVENT_RUN_OUT, .seat = ANN, .scoundrel = tycoon});
    expect_last(ANN, "visits the Sheriff, who runs Sly Tycoon out of the saloon.", NONE);
    ck_assert_int_eq(told.line_count, 5);
}
END_TEST

START_TEST(an_ability_that_did_nothing_says_why)
{
    Scoundrel mailman = {deck_find_trait(deck, "sly"), deck_find_job(deck, "mailman")};

    hear((Event){EVENT_CARD_PLAYED, .seat = ANN, .slot = 2, .card = NONE});
    hear((Event){EVENT_HIRED, .seat = ANN, .scoundrel = mailman});
    hear((Event){EVENT_ABILITY, .seat = ANN, .scoundrel = mailman});
    expect_last(ANN, "uses Sly Mailman. No marked safe left to show.", NONE);
    hear((Event){EVENT_SHERIFF, .seat = ANN});
    ck_assert_int_eq(told.lines[told.line_count - 1].lack.kind, LACK_NONE);
}
END_TEST

START_TEST(an_optional_step_that_was_skipped_is_told)
{
    Scoundrel porter = {deck_find_trait(deck, "sly"), deck_find_job(deck, "porter")};
    Event use = {EVENT_ABILITY, .seat = ANN, .scoundrel = porter};
    Event gain = {EVENT_MONEY, .seat = ANN, .rival = NONE, .amount = 2};

    hear((Event){EVENT_CARD_PLAYED, .seat = ANN, .slot = 2, .card = NONE});
    hear((Event){EVENT_HIRED, .seat = ANN, .scoundrel = porter});
    hear(use);
    hear(gain);
    expect_last(ANN, "uses Sly Porter and gains $2. No safes were swapped.", NONE);
    hear(use);
    hear((Event){EVENT_SAFES_SWAPPED, .seat = ANN, .space = 1, .other_space = 14});
    hear(gain);
    expect_last(ANN, "gains $2.", NONE);
}
END_TEST

START_TEST(a_lasting_job_is_spelt_out)
{
    Scoundrel auctioneer = {deck_find_trait(deck, "sly"), deck_find_job(deck, "auctioneer")};

    hear((Event){EVENT_HIRED, .seat = ANN, .scoundrel = auctioneer});
    hear((Event){EVENT_SWITCHED_ON, .seat = ANN});
    expect_last(ANN, "starts the lasting job of Sly Auctioneer. Hire for $2 less from now on.",
                NONE);
}
END_TEST

START_TEST(a_shown_safe_names_the_mark_that_it_belies)
{
    Piece four = 0;

    while (deck->pieces[four].value != 4) {
        four++;
    }
    hear((Event){EVENT_MARK_PLACED, .seat = BO, .safe = 0, .mark = 0});
    hear((Event){EVENT_SAFE_SHOWN, .seat = ANN, .safe = 0, .piece = four});
    expect_last(ANN, "shows everyone the Depot's 1st safe (4 tech), so your mark 2 is false.",
                NONE);
    hear((Event){EVENT_SAFE_SHOWN, .seat = ANN, .safe = 1, .piece = four});
    expect_last(ANN, "shows everyone the Depot's 2nd safe (4 tech).", NONE);
}
END_TEST

static void play_at_random(uint64_t seed, Seat viewer)
{
    static EventLog events;
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, seed);
    Rng rng = {seed};
    Game game;
    MoveList moves;

    start_log(&setup);
    for (game_start(&game, deck, &setup, &events);;) {
        for (int i = 0; i < events.count; i++) {
            hear(event_seen_by(events.events[i], viewer));
        }
        if (game_is_over(&game)) {
            return;
        }
        game_legal_moves(&game, deck, game_waiting_for(&game), &moves);
        game_apply_legal(&game, deck, moves.moves[rng_below(&rng, moves.count)], &events);
    }
}

static void check_turn(const LogTurn *turn, int index)
{
    const int a_day = MAX_PLAYERS * TURNS_PER_DAY + 1;
    const LogLine *lines = told.lines + turn->first_line;

    ck_assert_int_eq(turn->day, index / a_day + 1);
    if (index % a_day == a_day - 1) {
        ck_assert_int_eq(turn->seat, NONE);
    } else {
        ck_assert_int_eq(turn->round, index % a_day / MAX_PLAYERS + 1);
        ck_assert(lines->event.kind == EVENT_CARD_PLAYED && lines->actor == turn->seat);
    }
    for (const LogLine *line = lines; line < lines + turn->line_count; line++) {
        Sentence words = narrate_line(&narrator, line);
        ck_assert_msg(!words.missing && !strpbrk(words.text, "{}?") && !strstr(words.text, "…"),
                      "%s", words.text);
        ck_assert(line->piece == NONE || line->actor == narrator.reader ||
                  line->event.kind == EVENT_SAFE_SHOWN);
    }
}

START_TEST(whole_games_are_told_turn_by_turn)
{
    narrator.language = _i;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        narrator.reader = seed % (SEAT_ROOM + 1);
        play_at_random(seed, narrator.reader);
        ck_assert_int_eq(told.turn_count, MAX_DAYS * (MAX_PLAYERS * TURNS_PER_DAY + 1));
        for (int i = 0; i < told.turn_count; i++) {
            check_turn(&told.turns[i], i);
        }
    }
}
END_TEST

START_TEST(a_showdown_counts_changes_of_score_afresh)
{
    static Briefing briefing;
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1);
    View view;

    view_before_deal(&view, deck, &setup, SEAT_ROOM);
    briefing_start(&briefing, &view, deck);
    briefing_observe(&briefing, &(Event){EVENT_REPUTATION, .seat = ANN, .amount = 2});
    briefing_observe(&briefing, &(Event){.kind = EVENT_SHOWDOWN});
    briefing_observe(&briefing, &(Event){EVENT_REPUTATION, .seat = ANN, .amount = -1});
    ck_assert_int_eq(briefing.at_card[ANN].table.players[ANN].reputation, 2);
    briefing_free(&briefing);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("log");
    TCase *tests = tcase_create("log");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_line_says_who_did_it_and_to_whom);
    tcase_add_test(tests, a_safe_is_named_by_where_it_was_at_the_time);
    tcase_add_test(tests, a_showdown_counts_changes_of_score_afresh);
    tcase_add_test(tests, one_deed_is_one_line);
    tcase_add_test(tests, an_optional_step_that_was_skipped_is_told);
    tcase_add_test(tests, a_lasting_job_is_spelt_out);
    tcase_add_test(tests, an_ability_that_did_nothing_says_why);
    tcase_add_test(tests, a_shown_safe_names_the_mark_that_it_belies);
    tcase_add_test(tests, step_three_is_not_put_down_to_an_ability_that_did_nothing);
    tcase_add_loop_test(tests, whole_games_are_told_turn_by_turn, 0, LANGUAGE_ZH + 1);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
