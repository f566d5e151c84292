/* Every bot plays legally, fairly and repeatably, and each leader in a manner of their own. */
#include <pthread.h>
#include <time.h>

#include "engine/bots/bot.h"
#include "engine/bots/search/playout.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

enum { SIZES = 6, SMALL_BUDGET = 100 };

static const BotBudget hasty = {SMALL_BUDGET, 1, NULL};
static BotMemory memories[MAX_PLAYERS];

static void observe_last_events(void)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        for (int i = 0; i < last_events.count; i++) {
            Event seen = event_seen_by(last_events.events[i], seat);

            bot_observe(&memories[seat], &seen);
        }
    }
}

static void begin_with(const Deck *cards, Setup setup)
{
    deck = cards;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        bot_memory_init(&memories[seat], seat);
    }
    game_start(&game, deck, &setup, &last_events);
    observe_last_events();
}

static void begin(const Deck *cards, int number)
{
    begin_with(cards, setup_for(number));
}

static void play(Move move)
{
    EXPECT(game_apply(&game, deck, move, &last_events) == REFUSAL_NONE);
    observe_last_events();
}

static Move think(BotLevel level, const Game *position, uint64_t seed, const BotBudget *budget)
{
    Seat seat = game_waiting_for(position);
    Move move = {0};
    View view;

    game_view(position, seat, &view);
    EXPECT(bot_think(level, deck, &view, &memories[seat], &(Rng){seed}, budget, &move));
    return move;
}

START_TEST(no_bot_cheats)
{
    Rng rng = {_i};

    for (int number = 0; number <= ALL_VARIANTS; number++) {
        for (begin_with(standard, varied_setup_for(number * SIZES + number % SIZES));
             !game_is_over(&game);) {
            uint64_t seed = rng_next(&rng);
            Move move = think(_i, &game, seed, &hasty);
            Game twin = game;

            shuffle_unknown(&twin, move.seat, &rng);
            EXPECT(move_equals(move, think(_i, &twin, seed, &hasty)));
            play(move);
        }
    }
}
END_TEST

/* In a playout the rules of thumb point straight into the Game, so no type keeps them honest. */
START_TEST(nobody_cheats_in_an_imagined_game)
{
    Style style = style_of_leader(0);
    Rng rng = {1};

    for (int number = 0; number < 50 * SIZES; number++) {
        for (begin_with(standard, varied_setup_for(number)); !game_is_over(&game);) {
            Seat seat = game_waiting_for(&game);
            Game twin = game;
            BotContext bots[] = {bot_context_in_game(&game, deck, &style, seat),
                                 bot_context_in_game(&twin, deck, &style, seat)};
            Choices choices[2];

            shuffle_unknown(&twin, seat, &rng);
            heuristic_rate(&bots[0], &choices[0]);
            heuristic_rate(&bots[1], &choices[1]);
            EXPECT(same_bytes(choices[0].ratings, choices[1].ratings,
                              choices[0].list.count * sizeof(float)));
            play(heuristic_choose(&bots[0], &rng));
        }
    }
}
END_TEST

START_TEST(bots_finish_games_with_any_deck_against_any_play)
{
    Rng rng = {11};

    for (int number = 0; number < 10 * SIZES; number++) {
        Deck *wild = wild_deck(&rng);

        for (begin_with(wild, varied_setup_for(number)); !game_is_over(&game);) {
            int level = rng_below(&rng, 16) ? rng_below(&rng, BOT_HARD) : BOT_HARD + number % 2;

            play(think(level, &game, rng_next(&rng), &hasty));
        }
        deck = standard;
        deck_free(wild);
    }
}
END_TEST

START_TEST(the_number_of_threads_never_changes_a_move)
{
    const BotBudget alone = {5 * SMALL_BUDGET, 1, NULL};
    const BotBudget together = {5 * SMALL_BUDGET, 3, NULL};
    Rng rng = {2};

    for (begin(standard, 0); !game_is_over(&game);) {
        uint64_t seed = rng_next(&rng);
        Move move = think(_i, &game, seed, &alone);

        EXPECT(move_equals(move, think(_i, &game, seed, &together)));
        play(move);
    }
}
END_TEST

static void *cancel_soon(void *flag)
{
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    atomic_store((atomic_bool *)flag, true);
    return NULL;
}

/* Left alone, this search would outlast the suite's time limit. */
START_TEST(a_cancelled_search_gives_no_move)
{
    atomic_bool cancel = false;
    const BotBudget endless = {INT32_MAX, 2, &cancel};
    pthread_t canceller;
    View view;
    Move move;

    begin(standard, SIZES - 1);
    game_view(&game, table->active, &view);
    ck_assert_int_eq(pthread_create(&canceller, NULL, cancel_soon, &cancel), 0);
    ck_assert(!bot_think(_i, deck, &view, &memories[view.seat], &(Rng){0}, &endless, &move));
    pthread_join(canceller, NULL);
}
END_TEST

START_TEST(a_bot_keeps_its_doubt_for_the_last_call)
{
    BotMemory memory;
    View view;
    Move move;

    bot_memory_init(&memory, 1);
    set_position(2, 2);
    plan(1, 4);
    game_view(&game, 1, &view);
    ck_assert(!bot_think(_i, deck, &view, &memory, &(Rng){0}, &hasty, &move));
    act(MOVE_END_ABILITIES, 0);
    act(MOVE_VISIT_SHERIFF, 0);
    act(MOVE_SELL, 0);
    game_view(&game, 1, &view);
    ck_assert(bot_think(_i, deck, &view, &memory, &(Rng){0}, &hasty, &move));
    ck_assert(move.kind == MOVE_DOUBT || move.kind == MOVE_LET_GO);
}
END_TEST

typedef struct {
    int bluffs;
    int false_marks;
    int hires;
    int first_chance_doubts;
} Habits;

static void note_habits(Habits habits[], Move move)
{
    Habits *own = &habits[players[move.seat].leader];

    own->bluffs += move.kind == MOVE_PLAN && move.card != move.slot;
    own->hires += move.kind == MOVE_HIRE;
    own->first_chance_doubts +=
        move.kind == MOVE_DOUBT && table->turns_played < table->player_count;
    if (move.kind == MOVE_PICK && table->decision.purpose == PURPOSE_MARK) {
        own->false_marks += deck->numbers.marks[move.target] !=
                            deck->pieces[game.secrets.pieces[table->decision.safe]].value;
    }
}

START_TEST(each_leader_has_a_manner_of_play)
{
    enum { VESPER, CALLOWAY, ORTEGA, JUNIPER, FOUR_PLAYERS = 2 };
    Habits habits[LEADER_COUNT] = {{0}};
    Rng rng = {4};

    for (int number = 0; number < 600; number++) {
        begin(standard, number * SIZES + FOUR_PLAYERS);
        /* Low seats answer the last call first, so no leader may keep a seat. */
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            players[seat].leader = (seat + number) % LEADER_COUNT;
        }
        while (!game_is_over(&game)) {
            Move move = think(BOT_NORMAL, &game, rng_next(&rng), &hasty);

            note_habits(habits, move);
            play(move);
        }
    }
    for (int other = 0; other < LEADER_COUNT; other++) {
        ck_assert(other == VESPER || habits[VESPER].false_marks > habits[other].false_marks);
        ck_assert(other == CALLOWAY || habits[CALLOWAY].bluffs > habits[other].bluffs);
        ck_assert(other == ORTEGA || habits[ORTEGA].hires > habits[other].hires);
        ck_assert(other == JUNIPER ||
                  habits[JUNIPER].first_chance_doubts > habits[other].first_chance_doubts);
    }
}
END_TEST

/* The same position, met again and again with new dice. */
START_TEST(a_level_mixes_its_plans_and_its_marks)
{
    const BotBudget budget = {5 * SMALL_BUDGET, 1, NULL};
    uint32_t slots = 0;
    uint32_t true_marks = 0;

    bot_memory_init(&memories[0], 0);
    set_position(2, 2);
    game.secrets.cards[0] = (PokerCards){bit(0) | bit(2) | bit(3) | bit(4), {1, 5, 6}, {0}};
    for (int seed = 0; seed < 60; seed++) {
        slots |= bit(think(_i, &game, seed, &budget).slot);
    }
    plan(2, 2);
    act(MOVE_USE_LEADER, 0);
    pick(8); /* a 5 */
    for (int seed = 0; seed < 60; seed++) {
        true_marks |= bit(deck->numbers.marks[think(_i, &game, seed, &budget).target] == 5);
    }
    ck_assert_int_gt(count_bits(slots), 1);
    ck_assert_int_eq(true_marks, bit(true) | bit(false));
}
END_TEST

void add_bots_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_bot_cheats, 0, BOT_LEVEL_COUNT);
    tcase_add_test(tests, nobody_cheats_in_an_imagined_game);
    tcase_add_test(tests, bots_finish_games_with_any_deck_against_any_play);
    tcase_add_loop_test(tests, the_number_of_threads_never_changes_a_move, BOT_HARD,
                        BOT_LEVEL_COUNT);
    tcase_add_loop_test(tests, a_cancelled_search_gives_no_move, BOT_HARD, BOT_LEVEL_COUNT);
    tcase_add_loop_test(tests, a_bot_keeps_its_doubt_for_the_last_call, BOT_EASY, BOT_LEVEL_COUNT);
    tcase_add_test(tests, each_leader_has_a_manner_of_play);
    tcase_add_loop_test(tests, a_level_mixes_its_plans_and_its_marks, BOT_TOUGH, BOT_LEVEL_COUNT);
}
