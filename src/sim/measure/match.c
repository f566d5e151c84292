/* `match`: who beats whom, and how surely. */
#include "src/sim/measure/match.h"

#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"

static void raise_to(atomic_llong *record, long long value)
{
    long long seen = *record;

    while (seen < value && !atomic_compare_exchange_weak(record, &seen, value)) {
    }
}

/* Returns the processor time that it took, in microseconds, if the bot is one that searches. */
static long long play_timed_move(Arena *arena, Seat seat)
{
    bool timed = bot_searches(arena->seats[seat]->level);
    double start = timed ? thread_seconds() : 0;

    arena_play(arena, arena_bot_move(arena));
    return timed ? (long long)((thread_seconds() - start) * 1e6) : 0;
}

static void play_one_game(void *context, int index)
{
    Match *match = context;
    const Options *options = match->options;
    int count = options->setup.player_count;
    Setup setup = batch_setup(&options->setup, index / count);
    const Contestant *seats[MAX_PLAYERS] = {0};
    long long this_turn = 0;
    Arena arena;

    for (int seat = 0; seat < count; seat++) {
        seats[seat] = options->players[(seat + index) % count];
    }
    arena_start(&arena, match->deck, &setup, seats, options->iterations);
    while (!game_is_over(&arena.game)) {
        const Table *table = &arena.game.table;
        Seat seat = game_waiting_for(&arena.game);
        bool turn_goes_on = seat == table->active && table->turn.slot != 0;
        long long taken = play_timed_move(&arena, seat);

        this_turn = taken + (turn_goes_on ? this_turn : 0);
        if (taken > 0) {
            match->thinking[(seat + index) % count] += taken;
            raise_to(&match->longest_turn[(seat + index) % count], this_turn);
        }
    }
    for (int seat = 0; seat < count; seat++) {
        match->tech[(seat + index) % count] += arena.game.table.scores[seat].total;
    }
    match->wins[(arena.game.table.winner + index) % count]++;
}

void match_play(Match *match, const char *label)
{
    run_batch(match->options, label, match->options->games, play_one_game, match);
}

bool command_match(const Options *options, const Deck *deck, Error *error)
{
    static const char *const columns[] = {"players",   "wins",        "win_rates",      "intervals",
                                          "mean_tech", "ms_per_turn", "longest_turn_ms"};
    int games = options->games;
    Match match = {.options = options, .deck = deck};
    json_t *report = json_pack("{si si si}", "games", games, "days", options->setup.days,
                               "iterations", options->iterations);

    match_play(&match, "match");
    for (int i = 0; i < options->setup.player_count; i++) {
        double turns = (double)games * options->setup.days * TURNS_PER_DAY;
        json_t *cells[] = {json_string(options->players[i]->name),
                           json_integer(match.wins[i]),
                           json_ratio(match.wins[i], games),
                           json_interval(match.wins[i], games),
                           json_ratio((double)match.tech[i], games),
                           json_ratio((double)match.thinking[i], 1e3 * turns),
                           json_ratio((double)match.longest_turn[i], 1e3)};

        for (size_t column = 0; column < sizeof columns / sizeof *columns; column++) {
            if (i == 0) {
                json_object_set_new(report, columns[column], json_array());
            }
            json_array_append_new(json_object_get(report, columns[column]), cells[column]);
        }
    }
    return print_json(report, error);
}
