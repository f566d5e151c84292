/* `bench`: how fast the engine plays whole random games, dealing and listing included. */
#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"

enum { DEFAULT_GAMES = 100000, GAMES_PER_JOB = 250 };

typedef struct {
    const Deck *deck;
    Setup setup;
    int games;
    atomic_llong moves;
    atomic_llong microseconds; /* of processor time */
} Bench;

static int play_random_game(const Deck *deck, const Setup *setup)
{
    Rng rng = {~setup->seed};
    int moves = 0;
    MoveList legal;
    Game game;

    game_start(&game, deck, setup, NULL);
    for (; !game_is_over(&game); moves++) {
        game_legal_moves(&game, deck, game_waiting_for(&game), &legal);
        game_apply_legal(&game, deck, legal.moves[rng_below(&rng, legal.count)], NULL);
    }
    return moves;
}

/* Games go round 2, 3 and 4 players, short and long. */
static void play_some_games(void *context, int job)
{
    Bench *bench = context;
    double start = thread_seconds();
    long long moves = 0;

    for (int i = job * GAMES_PER_JOB; i < at_most(bench->games, (job + 1) * GAMES_PER_JOB); i++) {
        Setup setup = setup_default(MIN_PLAYERS + i % 3, MIN_DAYS + i % 2, bench->setup.seed + i);

        moves += play_random_game(bench->deck, &setup);
    }
    bench->moves += moves;
    bench->microseconds += (long long)((thread_seconds() - start) * 1e6);
}

/* Moves a second, by the clock on the wall. */
static double measure(Bench *bench, int threads)
{
    double start = wall_seconds();

    run_in_parallel(threads, (bench->games - 1) / GAMES_PER_JOB + 1, play_some_games, bench);
    return (double)bench->moves / (wall_seconds() - start);
}

static json_int_t by_processor_time(const Bench *bench)
{
    return bench->moves * 1000000 / (bench->microseconds + 1);
}

bool command_bench(const Options *options, const Deck *deck, Error *error)
{
    int games = options->games > 0 ? options->games : DEFAULT_GAMES;
    int threads = batch_threads(options);
    Bench alone = {deck, options->setup, .games = games};
    Bench together = {deck, options->setup, .games = games};
    double on_one = measure(&alone, 1);
    double on_all = measure(&together, threads);

    return print_json(json_pack("{sI sI si sI sI so si sI}", "moves_per_second", (json_int_t)on_one,
                                "moves_per_cpu_second", by_processor_time(&alone), "threads",
                                threads, "parallel_moves_per_second", (json_int_t)on_all,
                                "parallel_moves_per_cpu_second", by_processor_time(&together),
                                "speedup", json_ratio(on_all, on_one), "games", games, "moves",
                                (json_int_t)alone.moves),
                      error);
}
