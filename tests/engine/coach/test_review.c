/* The coach finds planted blunders, uses no hindsight, and leaves good play alone. */
#include <stdlib.h>

#include "engine/bots/dice.h"
#include "engine/coach/reviewer.h"
#include "engine/record/record.h"
#include "engine/trail/trail.h"
#include "tests/engine/support/position.h"

enum { PUPIL, RIVAL };
enum { EFFORT = COACH_ITERATIONS / 8, PLANTINGS = 6, MOST_DEALS = 5000, CLOSE_GAME = 3 };

static const BotBudget BUDGET = {EFFORT, 2, NULL};

/* A two-player game in the making. */
typedef struct {
    Record record;
    Game game;
    BotMemory memories[MIN_PLAYERS];
    int planted; /* the blunder's position, or -1 */
} Duel;

/* True, with the move, if the pupil can make a certain blunder now. */
typedef bool Blunder(const View *view, Move *move);

static bool has_seen_rival_play(const View *view, Card card)
{
    return memchr(view->played[RIVAL], card, sizeof view->played[RIVAL]);
}

static bool let_an_impossible_claim_go(const View *view, Move *move)
{
    *move = (Move){.kind = MOVE_LET_GO, .seat = PUPIL};
    return view->table.phase == PHASE_LAST_CALL &&
           view->table.players[PUPIL].free_henchmen > view->table.players[RIVAL].hand_size &&
           has_seen_rival_play(view, view->table.turn.slot);
}

/* No bot would: the rival claims a card that the pupil has seen in another slot, if there is one.
 */
static Move brazenly(const Game *played, Move move)
{
    View pupil;

    game_view(played, PUPIL, &pupil);
    for (Slot slot = FIRST_SLOT; move.kind == MOVE_PLAN && slot <= LAST_SLOT; slot++) {
        if (has_seen_rival_play(&pupil, slot) &&
            !has_bit(pupil.table.players[RIVAL].slots_used, slot)) {
            move.slot = slot;
        }
    }
    return move;
}

static void observe(Duel *duel, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        for (Seat seat = 0; seat < MIN_PLAYERS; seat++) {
            Event seen = event_seen_by(log->events[i], seat);

            bot_observe(&duel->memories[seat], &seen);
        }
    }
}

/* The blunder, if there is one, is made at its first chance on the last day. */
static void play_duel(Duel *duel, uint64_t seed, BotLevel level, Blunder *blunder)
{
    const BotBudget budget = {EFFORT, 2, NULL};
    EventLog log;
    View view;
    Move move;

    duel->record.setup = setup_default(MIN_PLAYERS, MIN_DAYS, seed);
    duel->record.move_count = 0;
    duel->planted = -1;
    bot_memory_init(&duel->memories[PUPIL], PUPIL);
    bot_memory_init(&duel->memories[RIVAL], RIVAL);
    game_start(&duel->game, standard, &duel->record.setup, &log);
    while (!game_is_over(&duel->game)) {
        Seat seat = game_waiting_for(&duel->game);
        Rng dice = bot_dice(seed, duel->record.move_count);

        observe(duel, &log);
        game_view(&duel->game, seat, &view);
        if (blunder && seat == PUPIL && duel->planted < 0 && view.table.day == MIN_DAYS &&
            blunder(&view, &move)) {
            duel->planted = duel->record.move_count;
        } else {
            bot_think(seat == PUPIL ? level : BOT_NORMAL, standard, &view, &duel->memories[seat],
                      &dice, &budget, &move);
        }
        move = seat == RIVAL ? brazenly(&duel->game, move) : move;
        ck_assert(game_apply(&duel->game, standard, move, &log) == REFUSAL_NONE &&
                  record_append(&duel->record, move));
    }
}

static Duel *open_duel(void)
{
    static Duel duel;
    Setup setup = setup_default(MIN_PLAYERS, MIN_DAYS, 0);

    ck_assert(record_init(&duel.record, &setup, standard, &(Error){0}));
    return &duel;
}

/* Among the safes on offer, the poorest and the richest that the pupil has seen, if far apart. */
static bool find_extremes(const View *view, Purpose purpose, Move *poorest, Move *richest)
{
    enum { FAR_APART = 5 };
    int least = MAX_TALLY, most = 0;

    for (uint32_t safes = view->table.decision.options;
         view->table.decision.purpose == purpose && safes;) {
        Move pick = {MOVE_PICK, PUPIL, .target = take_bit(&safes)};
        int value = view_safe_value(view, standard, pick.target);

        if (value >= 0 && value < least) {
            least = value;
            *poorest = pick;
        }
        if (value > most) {
            most = value;
            *richest = pick;
        }
    }
    return most - FAR_APART >= least;
}

static bool has_room(const View *view)
{
    return count_bits(view->table.players[PUPIL].safes) <
           table_safe_limit(&view->table, standard, PUPIL);
}

/* In the last turn, so that there is no making up for it. */
static bool is_last_turn(const View *view)
{
    return view->table.active == PUPIL && view->table.players[PUPIL].hand_size == 0;
}

static bool steal_a_poor_safe_beside_a_rich_one(const View *view, Move *move)
{
    return is_last_turn(view) && has_room(view) &&
           find_extremes(view, PURPOSE_STEAL, move, &(Move){0});
}

static bool put_back_the_richest_safe(const View *view, Move *move)
{
    return is_last_turn(view) && find_extremes(view, PURPOSE_PUT_BACK, &(Move){0}, move);
}

static bool sell_with_a_bribe_in_hand(const View *view, Move *move)
{
    *move = (Move){.kind = MOVE_SELL, .seat = PUPIL};
    return is_last_turn(view) && has_room(view) &&
           view_check_move(view, standard, (Move){.kind = MOVE_BRIBE, .seat = PUPIL}) ==
               REFUSAL_NONE;
}

static bool skip_the_leaders_steal(const View *view, Move *move)
{
    enum { STEALING_SLOT = 5 };

    *move = (Move){.kind = MOVE_END_ABILITIES, .seat = PUPIL};
    return is_last_turn(view) && has_room(view) && view->table.turn.slot == STEALING_SLOT &&
           view->table.phase == PHASE_ABILITIES && !table_is_deciding(&view->table) &&
           view->table.players[PUPIL].money < table_bribe_cost(&view->table, standard, PUPIL) &&
           table_usable_abilities(&view->table, standard) == bit(SOURCE_LEADER);
}

static const struct {
    Blunder *blunder;
    MoveKind better;
    const char *reasons; /* any of these */
} BLUNDERS[] = {
    {let_an_impossible_claim_go, MOVE_DOUBT, "card_elsewhere"},
    {steal_a_poor_safe_beside_a_rich_one, MOVE_PICK, "known_safes poor_safe"},
    {put_back_the_richest_safe, MOVE_PICK, "known_safes"},
    {sell_with_a_bribe_in_hand, MOVE_BRIBE, "bribe_room"},
    {skip_the_leaders_steal, MOVE_USE_LEADER, "ability_pays"},
};

/* Only in a close game does a blunder move the chance of winning. */
static void plant(Duel *duel, uint64_t *seed, Blunder *blunder)
{
    const Score *scores = duel->game.table.scores;

    do {
        ck_assert_uint_lt(++*seed, MOST_DEALS);
        play_duel(duel, *seed, BOT_NORMAL, blunder);
    } while (duel->planted < 0 || duel->game.table.winner == PUPIL ||
             scores[RIVAL].total - scores[PUPIL].total > CLOSE_GAME);
}

static const Annotation *fault_at(const Review *review, int position)
{
    for (int i = 0; i < review->fault_count; i++) {
        if (review->faults[i].dilemma.position == position) {
            return &review->faults[i];
        }
    }
    return NULL;
}

/* Now and then three dearer faults crowd it out, or the game looked won whatever was done. */
START_TEST(a_planted_blunder_is_found_with_its_reason)
{
    Duel *duel = open_duel();
    uint64_t seed = 0;
    int found = 0;
    Review review;

    for (int i = 0; i < PLANTINGS; i++) {
        plant(duel, &seed, BLUNDERS[_i].blunder);
        ck_assert(review_seat(&review, &duel->record, PUPIL, &BUDGET, NULL));
        const Annotation *fault = fault_at(&review, duel->planted);

        if (fault) {
            ck_assert_int_eq(fault->other.kind, BLUNDERS[_i].better);
            CONTAINS(BLUNDERS[_i].reasons, fault->rationale.name);
            found++;
        }
    }
    ck_assert_int_ge(found, PLANTINGS - 2);
    record_free(&duel->record);
}
END_TEST

static void expect_same_annotation(const Annotation *a, const Annotation *b)
{
    ck_assert_int_eq(a->dilemma.position, b->dilemma.position);
    ck_assert(move_equals(a->other, b->other));
    ck_assert_float_eq(a->swing.mean, b->swing.mean);
    ck_assert_pstr_eq(a->rationale.name, b->rationale.name);
}

static void expect_same_review(const Review *a, const Review *b)
{
    ck_assert_mem_eq(a->chances, b->chances, sizeof a->chances);
    ck_assert_mem_eq(a->grades, b->grades, sizeof a->grades);
    expect_same_annotation(&a->best, &b->best);
    for (int i = 0; i < a->fault_count; i++) {
        expect_same_annotation(&a->faults[i], &b->faults[i]);
    }
}

/* Has two of the rival's last cards that the pupil never saw change places, so that an honest one
 * becomes a bluff. False if there are no such two. */
static bool swap_unseen_cards(Duel *duel)
{
    Move *unseen[TURNS_PER_DAY];
    int plans = 0, count = 0;

    for (Move *move = duel->record.moves + duel->record.move_count; plans < TURNS_PER_DAY;) {
        if ((--move)->kind == MOVE_PLAN && move->seat == RIVAL) {
            const PlayedCard *played = &duel->game.table.players[RIVAL].slots[move->slot];

            plans++;
            unseen[count] = move;
            count += !has_bit(played->seen_by, PUPIL) && move->card == move->slot;
        }
    }
    if (count >= 2) {
        unseen[0]->card = unseen[1]->slot;
        unseen[1]->card = unseen[0]->slot;
    }
    return count >= 2;
}

START_TEST(what_the_seat_could_not_know_changes_nothing)
{
    Duel *duel = open_duel();
    Review before, after;
    Game changed;

    for (uint64_t seed = 1;; seed++) {
        play_duel(duel, seed, BOT_EASY, NULL);
        ck_assert(review_seat(&before, &duel->record, PUPIL, &BUDGET, NULL));
        if (before.fault_count > 0 && swap_unseen_cards(duel)) {
            break;
        }
    }
    record_replay(&duel->record, duel->record.move_count, &changed);
    ck_assert(game_is_over(&changed));
    ck_assert_mem_ne(changed.secrets.cards[RIVAL].played, duel->game.secrets.cards[RIVAL].played,
                     LAST_SLOT + 1);
    ck_assert(review_seat(&after, &duel->record, PUPIL, &BUDGET, NULL));
    expect_same_review(&before, &after);
    record_free(&duel->record);
}
END_TEST

START_TEST(a_review_is_the_same_on_any_threads_and_can_be_cancelled)
{
    const atomic_bool cancelled = true;
    Duel *duel = open_duel();
    Review alone;

    play_duel(duel, 1, BOT_RANDOM, NULL);
    ck_assert(review_seat(&alone, &duel->record, PUPIL, &(BotBudget){EFFORT, 1, NULL}, NULL));
    Reviewer *reviewer = reviewer_start(&duel->record, PUPIL, EFFORT, 3);

    expect_same_review(&alone, reviewer_result(reviewer, true));
    ck_assert_float_eq(reviewer_progress(reviewer), 1);
    reviewer_close(reviewer);
    for (int i = 1; i < alone.fault_count; i++) {
        ck_assert_float_ge(alone.faults[i - 1].swing.mean, alone.faults[i].swing.mean);
    }
    ck_assert(
        !review_seat(&alone, &duel->record, PUPIL, &(BotBudget){EFFORT, 2, &cancelled}, NULL));
    reviewer_close(
        reviewer_start(&duel->record, PUPIL, 1000 * EFFORT, 2)); /* ages, if not stopped */
    record_free(&duel->record);
}
END_TEST

static int faults_in_games_of(BotLevel level, int games, int *choices)
{
    Duel *duel = open_duel();
    Review review;
    int faults = 0;

    for (int seed = 1; seed <= games; seed++) {
        play_duel(duel, seed, level, NULL);
        ck_assert(review_seat(&review, &duel->record, PUPIL, &BUDGET, NULL));
        *choices += review.choice_count;
        faults += review.choice_count - review.grades[GRADE_BEST] - review.grades[GRADE_SOUND];
    }
    record_free(&duel->record);
    return faults;
}

START_TEST(master_is_rarely_faulted_and_a_beginner_often)
{
    enum { GAMES = 4 };
    int choices = 0, faults = faults_in_games_of(BOT_MASTER, GAMES, &choices);

    ck_assert_int_le(100 * faults, 3 * choices);
    ck_assert_int_gt(faults_in_games_of(BOT_EASY, GAMES, &choices), GAMES + faults);
}
END_TEST

START_TEST(a_hire_who_scouts_is_said_to_scout)
{
    Dilemma dilemma = {0};

    set_position(2, 2);
    put_in_crew(PUPIL, 0, "sunburnt", "tracker");
    game.table.saloon[0] = game.table.players[PUPIL].crew[0];
    game.table.players[PUPIL].crew[0] = NO_SCOUNDREL;
    game_view(&game, PUPIL, &dilemma.view);
    Rationale why =
        rationale_for(&dilemma, deck, (Move){MOVE_HIRE, PUPIL}, (Move){MOVE_VISIT_SHERIFF, PUPIL});
    Payout adds = why.facts[MAX_FACTS - 1].payout;

    ck_assert_int_eq(adds.scouts, 1);
    ck_assert_int_eq(adds.peeks + adds.steals, 0);
}
END_TEST

static const char *reason_for_marks(int value, Mark better, Mark worse)
{
    Dilemma dilemma = {0};
    SafeId safe = 0;

    set_position(2, 2);
    while (deck->pieces[game.secrets.pieces[safe]].value != value) {
        safe++;
    }
    plan(1, 1);
    act(MOVE_USE_LEADER, 0);
    pick(safe);
    game_view(&game, PUPIL, &dilemma.view);
    return rationale_for(&dilemma, deck, (Move){MOVE_PICK, PUPIL, .target = better},
                         (Move){MOVE_PICK, PUPIL, .target = worse})
        .name;
}

START_TEST(a_lie_is_explained_by_where_it_steers_rivals)
{
    enum { MARK_2, MARK_3, MARK_4, MARK_5, MARK_6, MARK_7 };

    ck_assert_str_eq(reason_for_marks(2, MARK_7, MARK_3), "bait_mark");
    ck_assert_str_eq(reason_for_marks(7, MARK_2, MARK_6), "hiding_mark");
    ck_assert_str_eq(reason_for_marks(7, MARK_6, MARK_5), "played_out");
}
END_TEST

START_TEST(the_coach_remembers_what_a_stop_began_with)
{
    Stop *stop = trail_open_stop("late-train", &(Error){0});
    Record record;
    MoveList plans;
    int count = 0;

    ck_assert(stop && record_init_stop(&record, stop, 1, &(Error){0}));
    record_replay(&record, 0, &game);
    game_legal_moves(&game, record.deck, PUPIL, &plans);
    ck_assert(plans.count > 0 && record_append(&record, plans.moves[0]));
    Dilemma *dilemmas = dilemmas_list(&record, PUPIL, &count);

    ck_assert_int_eq(count, 1);
    ck_assert_int_eq(dilemmas[0].memory.days_missed, 2);
    ck_assert_int_eq(dilemmas[0].memory.players[PUPIL].money, players[PUPIL].money);
    ck_assert_int_eq(dilemmas[0].memory.players[RIVAL].safes, players[RIVAL].safes);
    free(dilemmas);
    record_free(&record);
    stop_free(stop);
}
END_TEST

void add_review_tests(TCase *tests)
{
    tcase_add_test(tests, the_coach_remembers_what_a_stop_began_with);
    tcase_add_test(tests, a_lie_is_explained_by_where_it_steers_rivals);
    tcase_add_test(tests, a_hire_who_scouts_is_said_to_scout);
    tcase_add_loop_test(tests, a_planted_blunder_is_found_with_its_reason, 0, COUNT_OF(BLUNDERS));
    tcase_add_test(tests, what_the_seat_could_not_know_changes_nothing);
    tcase_add_test(tests, a_review_is_the_same_on_any_threads_and_can_be_cancelled);
    tcase_add_test(tests, master_is_rarely_faulted_and_a_beginner_often);
}
