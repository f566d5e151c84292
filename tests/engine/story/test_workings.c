/* What each ability is said to have brought, and why one fell short. */
#include "engine/story/workings.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

static Workings workings;
static Table stepped;

static void follow(const EventLog *log, const Deck *cards)
{
    for (int i = 0; i < log->count; i++) {
        Event event = event_seen_by(log->events[i], SEAT_ROOM);

        workings_observe(&workings, &stepped, cards, &event);
        table_apply_event(&stepped, &event);
    }
}

static void start(Card card, Slot slot)
{
    workings = (Workings){0};
    stepped = *table;
    plan(card, slot);
    follow(&last_events, deck);
}

static void then(MoveKind kind, int argument)
{
    act(kind, argument);
    follow(&last_events, deck);
}

static const Work *work(unsigned source)
{
    return work_of(&workings, table, 0, source);
}

static void set_standard_position(void)
{
    set_position(2, 2);
    deck = standard;
}

/* With the first trait that has slot 4 and no twist. */
static void employ(int space, const char *job)
{
    const Trait *trait = deck->traits;

    while (!has_bit(trait->slots, 4) || trait->condition != IF_ALWAYS || trait->price ||
           trait->bonus || trait->twice) {
        trait++;
    }
    players[0].crew[space] = (Scoundrel){trait - deck->traits, deck_find_job(deck, job)};
}

START_TEST(each_link_of_a_chain_is_credited_with_its_own_gain)
{
    set_standard_position();
    employ(0, "foreman");
    employ(1, "bartender");
    start(2, 4);
    then(MOVE_USE_CREW, 1);
    then(MOVE_USE_CREW, 0);
    then(MOVE_USE_LEADER, 0);
    ck_assert(work(0)->money == 1 && work(0)->uses == 1 && !work(0)->lack.kind);
    ck_assert(work(1)->money == 6 && work(1)->uses == 2);
    ck_assert_int_eq(work(SOURCE_LEADER)->money, 4);
}
END_TEST

START_TEST(one_that_cannot_act_has_its_reason_until_that_is_gone)
{
    set_standard_position();
    employ(0, "tinkerer");
    employ(1, "diva");
    employ(2, "inventor");
    employ(3, "pickpocket");
    players[0].money = players[1].money = 0;
    start(2, 4);
    ck_assert_int_eq(work(0)->lack.kind, LACK_MONEY);
    ck_assert_int_eq(work(1)->lack.kind, LACK_COUNT);
    ck_assert(work(2)->lack.kind == LACK_TARGET && work(2)->lack.step.op == OP_VOUCH);
    ck_assert(work(3)->lack.kind == LACK_TARGET && work(3)->lack.step.op == OP_TAKE);
    then(MOVE_USE_LEADER, 0);
    ck_assert_int_eq(work(0)->lack.kind, LACK_NONE);
}
END_TEST

START_TEST(a_later_step_is_judged_after_the_earlier_one)
{
    set_standard_position();
    employ(0, "doctor");
    players[0].jailed = _i;
    players[0].free_henchmen = HENCHMEN - _i;
    start(2, 4);
    then(MOVE_USE_CREW, 0);
    ck_assert_int_eq(work(0)->tech, _i == 1);
    ck_assert_int_eq(work(0)->lack.kind, _i == 1 ? LACK_NONE : LACK_CONDITION);
}
END_TEST

START_TEST(a_failed_proof_and_a_full_track_are_both_told)
{
    set_standard_position();
    employ(0, "preacher");
    players[0].reputation = deck->numbers.reputation_max;
    game.secrets.cards[0].hand = bit(1) | bit(2) | bit(3) | bit(4);
    start(_i ? 4 : 2, 4);
    then(MOVE_USE_CREW, 0);
    then(MOVE_PICK, card_target(0, 4));
    ck_assert_int_eq(work(0)->lack.kind, _i ? LACK_TARGET : LACK_PROOF);
    ck_assert_int_eq(work(0)->lack.step.op, _i ? OP_REPUTATION : OP_REVEAL_HONEST);
}
END_TEST

static int money_credited(void)
{
    int money = workings.leaders[stepped.active].money;

    for (size_t job = 0; job < UINT8_MAX; job++) {
        money += workings.jobs[job].money;
    }
    return money;
}

/* What an ability brings is credited to somebody, and nothing else is. */
START_TEST(the_credits_add_up_through_random_games)
{
    Setup setup = setup_for(_i);
    Rng rng = {_i};
    Game played;
    EventLog log;
    MoveList moves;

    game_start(&played, standard, &setup, &log);
    workings = (Workings){0};
    stepped = played.table;
    while (played.table.phase != PHASE_GAME_OVER) {
        Seat seat = game_waiting_for(&played);

        game_legal_moves(&played, standard, seat, &moves);
        Move move = moves.moves[rng_below(&rng, moves.count)];
        bool by_ability =
            move.kind == MOVE_USE_CREW || move.kind == MOVE_USE_LEADER ||
            (move.kind == MOVE_PICK && played.table.decision.purpose != PURPOSE_HIRE &&
             played.table.decision.purpose != PURPOSE_MAKE_ROOM);
        int credited = money_credited(), money = played.table.players[seat].money;
        int turns = played.table.turns_played;

        ck_assert_int_eq(game_apply(&played, standard, move, &log), REFUSAL_NONE);
        follow(&log, standard);
        if (turns == played.table.turns_played && (by_ability || move.kind == MOVE_HIRE)) {
            ck_assert_int_eq(money_credited() - credited,
                             by_ability ? played.table.players[seat].money - money : 0);
        }
    }
}
END_TEST

void add_workings_tests(TCase *tests)
{
    tcase_add_test(tests, each_link_of_a_chain_is_credited_with_its_own_gain);
    tcase_add_test(tests, one_that_cannot_act_has_its_reason_until_that_is_gone);
    tcase_add_loop_test(tests, a_later_step_is_judged_after_the_earlier_one, 1, 3);
    tcase_add_loop_test(tests, a_failed_proof_and_a_full_track_are_both_told, 0, 2);
    tcase_add_loop_test(tests, the_credits_add_up_through_random_games, 0, 60);
}
