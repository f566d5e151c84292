/* No pair is dead. A step can take effect if, in some position from a real game, using the
 * scoundrel ends differently with that step than with the job cut short before it. */
#include <stdio.h>
#include <string.h>

#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

enum { POSITIONS = 3000, SPENDING_MONEY = 20 };

/* Each has this turn's card down, and no ability used. */
static Game positions[POSITIONS];

static void gather_positions(const Deck *cards)
{
    Rng rng = {1};
    int count = 0;

    for (int number = 0; count < POSITIONS; number++) {
        Setup setup = setup_for(number);

        game_start(&game, cards, &setup, NULL);
        while (count < POSITIONS && !game_is_over(&game)) {
            Move move = random_move(&game, cards, &rng);

            game_apply_legal(&game, cards, move, NULL);
            if (move.kind == MOVE_PLAN && table->phase == PHASE_ABILITIES) {
                positions[count++] = game;
            }
        }
    }
}

/* The dice depend only on the question, so a job answers alike however short it is cut. A second
 * resolution has dice of its own, or a swap that is done twice would undo itself. */
static void answer_questions(Game *trial, const Deck *cards, Scoundrel pair, int number)
{
    while (table_is_deciding(&trial->table)) {
        const Decision *decision = &trial->table.decision;
        bool again = roster_has(&trial->table.turn.resolved[1], pair.job);
        Rng dice = {(uint64_t)number << 32 | again << 24 | decision->purpose << 16 |
                    decision->amount};
        MoveList answers;

        game_legal_moves(trial, cards, trial->table.active, &answers);
        game_apply_legal(trial, cards, answers.moves[rng_below(&dice, answers.count)], NULL);
    }
}

/* Sets the pair off by its own trait, from the crew or as a new hire. False if it would not go. */
static bool play_pair(Game *trial, const Deck *cards, Scoundrel pair, int number)
{
    Table *at = &trial->table;
    bool hiring = cards->traits[pair.trait].when_hired && number % 2 == 0;
    Move use = {MOVE_USE_CREW, positions[number].table.active, .space = number % CREW_SPACES};

    *trial = positions[number];
    if (table_find_crew(at, at->active, pair.job) != NONE || at->players[at->active].switched_on) {
        return false;
    }
    if (hiring) {
        at->saloon[0] = pair;
        at->players[at->active].money += SPENDING_MONEY;
        game_apply(trial, cards, (Move){.kind = MOVE_END_ABILITIES, .seat = at->active}, NULL);
        use = (Move){MOVE_HIRE, use.seat, .space = 0};
    } else {
        at->players[at->active].crew[use.space] = pair;
    }
    if (game_apply(trial, cards, use, NULL) != REFUSAL_NONE) {
        return false;
    }
    answer_questions(trial, cards, pair, number);
    return true;
}

static bool end_alike(const Game *a, const Game *b)
{
    return same_bytes(a->table.players, b->table.players, sizeof a->table.players) &&
           same_bytes(a->table.safes, b->table.safes, sizeof a->table.safes) &&
           same_bytes(a->table.saloon, b->table.saloon, sizeof a->table.saloon) &&
           same_bytes(a->secrets.cards, b->secrets.cards, sizeof a->secrets.cards);
}

static bool can_take_effect(Deck *cards, Scoundrel pair, int step)
{
    Effect *effect = &cards->jobs[pair.job].effect;
    uint8_t whole = effect->count;
    bool differs = false;
    Game with, without;

    for (int number = 0; number < POSITIONS && !differs; number++) {
        effect->count = step + 1;
        if (play_pair(&with, cards, pair, number)) {
            effect->count = step;
            differs = play_pair(&without, cards, pair, number) && !end_alike(&with, &without);
        }
    }
    effect->count = whole;
    return differs;
}

/* As "trait job step, ", for each step that never takes effect. */
static const char *dead_steps(Deck *cards)
{
    static char list[1024];

    list[0] = '\0';
    gather_positions(cards);
    for (int i = 0; i < cards->trait_count * cards->job_count; i++) {
        Scoundrel pair = {i / cards->job_count, i % cards->job_count};

        for (int step = 0; step < cards->jobs[pair.job].effect.count; step++) {
            if (!can_take_effect(cards, pair, step)) {
                snprintf(list + strlen(list), sizeof list - strlen(list), "%s %s %d, ",
                         cards->traits[pair.trait].face.id, cards->jobs[pair.job].face.id,
                         step + 1);
            }
        }
    }
    return list;
}

START_TEST(every_step_of_every_standard_pair_can_take_effect)
{
    ck_assert_int_eq(standard->trait_count * standard->job_count, 3000);
    ck_assert_str_eq(dead_steps(standard), "");
}
END_TEST

START_TEST(the_same_search_finds_the_dead_pairs_of_version_1)
{
    Error error = {0};
    Deck *first = deck_load_text("{}", 2, "version 1", &error);

    ck_assert_str_eq(dead_steps(first),
                     "nervous diva 1, stubborn butler 1, lonesome foreman 1, lonesome mime 1, "
                     "lonesome conductor 1, lonesome blacksmith 2, jolly mailman 2, "
                     "jolly lookout 2, jolly aeronaut 2, grumpy marshal 1, weepy judge 2, "
                     "slippery lawyer 1, slippery doctor 1, slippery marshal 2, "
                     "invisible diva 1, ");
    deck_free(first);
}
END_TEST

void add_pairs_tests(TCase *tests)
{
    tcase_add_test(tests, every_step_of_every_standard_pair_can_take_effect);
    tcase_add_test(tests, the_same_search_finds_the_dead_pairs_of_version_1);
}
