/* The case for a doubt and the running score, against sums done on paper. */
#include "engine/odds/evidence.h"
#include "engine/odds/standing.h"
#include "tests/engine/support/position.h"

enum { VIEWER, RIVAL, THIRD };

static CardWatch watch;
static View view;

static void happen(Event event)
{
    card_watch_observe(&watch, &event);
}

static void deal(int day)
{
    happen((Event){EVENT_CARDS_CLEARED, .seat = RIVAL});
    for (int i = 0; i < HAND_SIZE; i++) {
        happen((Event){EVENT_CARD_DRAWN, .seat = RIVAL, .card = NONE});
    }
    happen((Event){EVENT_DAY_STARTED, .amount = day});
    view.table.day = day;
}

static void begin(void)
{
    set_position(3, 3);
    game_view(&game, VIEWER, &view);
    view.table.active = RIVAL;
    card_watch_start(&watch, RIVAL);
    deal(1);
}

static void claim(Slot slot)
{
    happen((Event){EVENT_CARD_PLAYED, .seat = RIVAL, .slot = slot, .card = NONE});
    view.table.turn.slot = slot;
}

/* The rival fills slots A to 4, and these are turned up. */
static void play_day(const Card shown[TURNS_PER_DAY])
{
    for (int turn = 0; turn < TURNS_PER_DAY; turn++) {
        claim(FIRST_SLOT + turn);
        happen(
            (Event){EVENT_VERDICT, .seat = RIVAL, .slot = FIRST_SLOT + turn, .card = shown[turn]});
    }
    deal(view.table.day + 1);
}

static void peek(Slot slot, Card card)
{
    happen((Event){EVENT_CARD_SEEN, .seat = VIEWER, .rival = RIVAL, .slot = slot, .card = card});
    view.played[RIVAL][slot] = card;
}

static Evidence weigh(void)
{
    return evidence_weigh(&watch, &view, deck, VIEWER);
}

#define EXPECT_CHANCE(expected_percent, expected_reason)                                           \
    ck_assert_msg(weigh().percent == (expected_percent) && weigh().reason == (expected_reason),    \
                  "%d%% for reason %d", weigh().percent, weigh().reason)

START_TEST(with_nothing_shown_a_card_is_held_four_times_in_seven)
{
    begin();
    claim(5);
    EXPECT_CHANCE(57, REASON_NOTHING_SEEN);
}
END_TEST

/* An unseen card sat out 3 times in 6, or else comes back 1 time in 4: five in eight. */
START_TEST(yesterdays_showdown_sets_todays_chances)
{
    begin();
    play_day((Card[]){NONE, 2, NONE, NONE});
    claim(2);
    EXPECT_CHANCE(25, REASON_PLAYED_YESTERDAY);
    claim(6);
    ck_assert_int_eq(weigh().reason, REASON_OTHERS_YESTERDAY);
    ck_assert_int_le(abs(2 * weigh().percent - 125), 1);
}
END_TEST

START_TEST(a_whole_day_shown_makes_the_next_certain)
{
    begin();
    play_day((Card[]){1, 2, 3, 4});
    claim(5);
    EXPECT_CHANCE(100, REASON_SAT_OUT);
    peek(5, 3);
    EXPECT_CHANCE(0, REASON_SEEN_HERE);
    claim(3);
    EXPECT_CHANCE(0, REASON_SEEN_ELSEWHERE);
    claim(4);
    EXPECT_CHANCE(0, REASON_OTHER_CAME_BACK);
}
END_TEST

/* It sat out the second day 3 times in 4, or else comes back 1 time in 4: 13 in 16. */
START_TEST(a_card_shown_on_the_first_day_is_due_back_on_the_third)
{
    begin();
    play_day((Card[]){5, NONE, NONE, NONE});
    play_day((Card[]){NONE, NONE, NONE, NONE});
    claim(5);
    EXPECT_CHANCE(81, REASON_DUE_BACK);
}
END_TEST

START_TEST(a_swap_is_named_as_the_reason)
{
    begin();
    play_day((Card[]){1, 2, 3, 4});
    happen((Event){EVENT_CARD_BURIED, .seat = RIVAL, .card = NONE});
    happen((Event){EVENT_CARD_DRAWN, .seat = RIVAL, .card = NONE});
    claim(5);
    EXPECT_CHANCE(75, REASON_SWAPPED);
}
END_TEST

START_TEST(a_card_peeked_at_and_then_turned_up_is_shown_once)
{
    begin();
    claim(4);
    peek(4, NONE); /* another's peek */
    ck_assert_int_eq(weigh().shown.count, 0);
    peek(4, 0);
    happen((Event){EVENT_VERDICT, .seat = RIVAL, .slot = 4, .card = 0});
    happen((Event){EVENT_VERDICT, .seat = THIRD, .slot = 3, .card = 3});

    ShownPlays shown = weigh().shown;
    ck_assert(shown.count == 1 && shown.plays[0].slot == 4 && shown.plays[0].card == 0);
}
END_TEST

START_TEST(the_stakes_know_the_ends_of_the_track_other_doubts_and_the_last_day)
{
    Player *viewer = &view.table.players[VIEWER], *rival = &view.table.players[RIVAL];

    begin();
    claim(5);
    Stakes stakes = weigh().stakes;
    ck_assert(stakes.gain == 2 && stakes.loss == 2 && stakes.jail_matters && !stakes.last_henchman);

    rival->slots[5].doubters = bit(THIRD);
    stakes = weigh().stakes;
    ck_assert(stakes.gain == 2 && stakes.loss == 0 && stakes.doubted_before);

    rival->slots[5].doubters = 0;
    rival->reputation = -3;
    viewer->reputation = 5;
    viewer->free_henchmen = 1;
    view.table.day = 3;
    stakes = weigh().stakes;
    ck_assert(stakes.gain == 0 && stakes.loss == 0 && !stakes.doubted_before);
    ck_assert(!stakes.jail_matters && stakes.last_henchman);
}
END_TEST

/* The Laboratory's set is 2 2 2 6 7 7: 26 in all, and a mark of 7 is right twice in six. */
START_TEST(an_unseen_safe_counts_for_its_mean_and_a_seen_one_for_what_it_is)
{
    enum { SEVEN = 14, MARK_OF_SEVEN = 5 };

    set_position(2, 2);
    give_safe(RIVAL, SEVEN);
    give_mark(RIVAL, SEVEN, MARK_OF_SEVEN);
    players[RIVAL].reputation = 1;
    table->safes[SEVEN].seen_by = bit(RIVAL);
    ck_assert_int_eq(deck->numbers.marks[MARK_OF_SEVEN], 7);

    game_view(&game, VIEWER, &view);
    RunningScore guess = standing_of(&view, deck, RIVAL);
    ck_assert(guess.unseen == 1 && guess.unseen_tenths == 47 && guess.total == 7);

    game_view(&game, RIVAL, &view);
    RunningScore truth = standing_of(&view, deck, RIVAL);
    ck_assert(truth.unseen == 0 && truth.total == 10);
}
END_TEST

static bool crew_would_miss_henchman(void)
{
    card_watch_start(&watch, RIVAL);
    game_view(&game, VIEWER, &view);
    return scoundrel_exists(evidence_weigh(&watch, &view, deck, VIEWER).stakes.in_need);
}

START_TEST(the_stakes_name_a_scoundrel_who_needs_the_last_free_henchman)
{
    set_position(2, 2);
    table->active = RIVAL;
    table->turn.slot = 4;
    put_in_crew(VIEWER, 0, "sunburnt", "chemist");
    players[VIEWER].free_henchmen = 2;
    ck_assert(!crew_would_miss_henchman());
    players[VIEWER].free_henchmen = 1;
    ck_assert(crew_would_miss_henchman());
    table->day = table->days;
    players[VIEWER].slots_used = bit(1) | bit(2) | bit(3) | bit(4);
    ck_assert(!crew_would_miss_henchman());
}
END_TEST

START_TEST(the_stakes_add_up_both_talents_and_the_headline)
{
    begin();
    claim(5);
    deck = standard;
    view.table.variants = ALL_VARIANTS;
    view.table.players[RIVAL].talent = deck_find_rule(deck, "sore-loser");
    view.table.players[VIEWER].talent = deck_find_rule(deck, "collection-plate");
    view.table.headlines[1] = deck_find_rule(deck, "lawyer-arrives");
    RuleStakes right = weigh().stakes.if_right, wrong = weigh().stakes.if_wrong;

    ck_assert(right.count == 2 && right.money == 5 - 4 && right.jailed == 1 && !right.reputation);
    ck_assert(wrong.count == 1 && wrong.money == -3 && !wrong.jailed);

    view.table.day = 3;
    right = weigh().stakes.if_right;
    ck_assert(right.reputation == 1 && !right.jailed && !weigh().stakes.if_wrong.count);
}
END_TEST

START_TEST(the_stakes_name_a_rival_scoundrel_who_profits_from_doubts)
{
    begin();
    claim(5);
    deck = standard;
    Player *rival = &view.table.players[RIVAL];

    ck_assert(!scoundrel_exists(weigh().stakes.fed));
    rival->crew[1] = (Scoundrel){deck_find_trait(deck, "steely"), deck_find_job(deck, "diva")};
    ck_assert_int_eq(weigh().stakes.fed.job, rival->crew[1].job);
    rival->slots_used = bit(2) | bit(3) | bit(4) | bit(5);
    view.table.phase = PHASE_LAST_CALL;
    ck_assert(!scoundrel_exists(weigh().stakes.fed));
}
END_TEST

START_TEST(the_front_is_shared_by_a_tie_and_open_while_a_safe_is_uncounted)
{
    set_position(3, 2);
    game_view(&game, VIEWER, &view);
    ck_assert_int_eq(standing_front(&view, deck, true), 0);

    players[VIEWER].reputation = players[THIRD].reputation = 4;
    game_view(&game, VIEWER, &view);
    ck_assert_int_eq(standing_front(&view, deck, false), bit(VIEWER) | bit(THIRD));
    ck_assert(!standing_leads(&view, deck, VIEWER, true));

    give_safe(RIVAL, 0);
    table->safes[0].seen_by = bit(RIVAL);
    game_view(&game, VIEWER, &view);
    ck_assert_int_eq(standing_front(&view, deck, true), bit(VIEWER) | bit(THIRD));
    ck_assert_int_eq(standing_front(&view, deck, false), 0);
}
END_TEST

START_TEST(a_change_of_score_is_put_down_to_its_causes)
{
    enum { SEVEN = 14 };
    View before;

    set_position(2, 2);
    game_view(&game, VIEWER, &before);
    give_safe(RIVAL, SEVEN);
    players[RIVAL].reputation = -1;
    game_view(&game, VIEWER, &view);
    ScoreChange theft = standing_change(&before, &view, deck, RIVAL, true);
    ck_assert(theft.by[CAUSE_SAFES] == 4 && theft.by[CAUSE_REPUTATION] == -2 && theft.total == 2);
    ck_assert_int_eq(standing_change(&before, &view, deck, RIVAL, false).by[CAUSE_SAFES], 0);

    View before_theft = before;

    before = view;
    table->safes[SEVEN].seen_by = bit(VIEWER);
    game_view(&game, VIEWER, &view);
    ScoreChange peek = standing_change(&before, &view, deck, RIVAL, true);
    ck_assert(peek.by[CAUSE_GUESS] == 3 && peek.total == 3);
    ScoreChange both = standing_change(&before_theft, &view, deck, RIVAL, true);
    ck_assert(both.by[CAUSE_SAFES] == 4 && both.by[CAUSE_GUESS] == 3);
}
END_TEST

START_TEST(a_lead_is_sure_only_if_no_unseen_safe_could_upset_it)
{
    enum { SEVEN = 14 };

    set_position(2, 2);
    give_safe(RIVAL, SEVEN);
    players[VIEWER].reputation = 3;
    game_view(&game, VIEWER, &view);
    RunningScore rival = standing_of(&view, deck, RIVAL);
    ck_assert(rival.least == 2 && rival.most == 7);
    ck_assert(standing_leads(&view, deck, VIEWER, true) && !standing_is_sure(&view, deck, VIEWER));

    view.table.players[VIEWER].reputation = 4;
    ck_assert(standing_is_sure(&view, deck, VIEWER));
}
END_TEST

START_TEST(a_tie_is_placed_by_money_and_then_by_the_later_turn)
{
    const Table end = {.player_count = 4,
                       .first = 2,
                       .scores = {{.total = 20}, {.total = 25}, {.total = 20}, {.total = 20}},
                       .players = {{.money = 1}, {.money = 0}, {.money = 1}, {.money = 5}}};
    const Placing expected[] = {
        {3, TIE_ON_TURN}, {1, TIE_NONE}, {4, TIE_ON_TURN}, {2, TIE_ON_MONEY}};

    for (Seat seat = 0; seat < end.player_count; seat++) {
        ck_assert_int_eq(final_placing(&end, seat).place, expected[seat].place);
        ck_assert_int_eq(final_placing(&end, seat).tie, expected[seat].tie);
    }
}
END_TEST

void add_evidence_tests(TCase *tests)
{
    tcase_add_test(tests, with_nothing_shown_a_card_is_held_four_times_in_seven);
    tcase_add_test(tests, yesterdays_showdown_sets_todays_chances);
    tcase_add_test(tests, a_whole_day_shown_makes_the_next_certain);
    tcase_add_test(tests, a_card_shown_on_the_first_day_is_due_back_on_the_third);
    tcase_add_test(tests, a_swap_is_named_as_the_reason);
    tcase_add_test(tests, a_card_peeked_at_and_then_turned_up_is_shown_once);
    tcase_add_test(tests, the_stakes_know_the_ends_of_the_track_other_doubts_and_the_last_day);
    tcase_add_test(tests, an_unseen_safe_counts_for_its_mean_and_a_seen_one_for_what_it_is);
    tcase_add_test(tests, the_stakes_name_a_scoundrel_who_needs_the_last_free_henchman);
    tcase_add_test(tests, the_stakes_add_up_both_talents_and_the_headline);
    tcase_add_test(tests, the_stakes_name_a_rival_scoundrel_who_profits_from_doubts);
    tcase_add_test(tests, the_front_is_shared_by_a_tie_and_open_while_a_safe_is_uncounted);
    tcase_add_test(tests, a_lead_is_sure_only_if_no_unseen_safe_could_upset_it);
    tcase_add_test(tests, a_change_of_score_is_put_down_to_its_causes);
    tcase_add_test(tests, a_tie_is_placed_by_money_and_then_by_the_later_turn);
}
