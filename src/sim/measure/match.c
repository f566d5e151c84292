/* `match`: who beats whom, and how surely. */
#include "src/sim/measure/match.h"

#include <stdlib.h>

#include "src/sim/commands.h"
#include "src/sim/exploit/exploit.h"
#include "src/sim/measure/batch.h"

static void raise_to(atomic_llong *record, long long value)
{
    long long seen = *record;

    while (seen < value && !atomic_compare_exchange_weak(record, &seen, value)) {
    }
}

static void count_bluffs(Match *match, const Game *game, int player, Move move)
{
    const Table *table = &game->table;

    if (table->day == table->days) {
        return;
    }
    if (move.kind == MOVE_PLAN) {
        match->cards[player]++;
        match->bluffs[player] +=
            !table_is_honest(table, match->deck, move.seat, move.card, move.slot);
    } else if (move.kind == MOVE_DOUBT) {
        Card card = game->secrets.cards[table->active].played[table->turn.slot];

        match->doubts[player]++;
        match->catches[player] +=
            !table_is_honest(table, match->deck, table->active, card, table->turn.slot);
    }
}

/* Returns the processor time that it took, in microseconds, if the bot is one that searches. */
static long long play_timed_move(Match *match, Arena *arena, Seat seat, int player)
{
    bool timed = bot_searches(arena->seats[seat]->level);
    double start = timed ? thread_seconds() : 0;
    Move move = arena_bot_move(arena);

    count_bluffs(match, &arena->game, player, move);
    arena_play(arena, move);
    return timed ? (long long)((thread_seconds() - start) * 1e6) : 0;
}

void match_deal(Arena *arena, const Options *options, const Deck *deck, int index)
{
    Setup setup = batch_setup(&options->setup, index / options->setup.player_count);
    const Contestant *seats[MAX_PLAYERS] = {0};

    for (Seat seat = 0; seat < setup.player_count; seat++) {
        seats[seat] = options->players[match_player_at(options, index, seat)];
    }
    arena_start(arena, deck, &setup, seats, options->iterations);
}

static void play_one_game(void *context, int index)
{
    Match *match = context;
    long long this_turn = 0;
    Arena arena;
    const Table *table = &arena.game.table;

    match_deal(&arena, match->options, match->deck, index);
    while (!game_is_over(&arena.game)) {
        Seat seat = game_waiting_for(&arena.game);
        int player = match_player_at(match->options, index, seat);
        bool turn_goes_on = seat == table->active && table->turn.slot != 0;
        long long taken = play_timed_move(match, &arena, seat, player);

        this_turn = taken + (turn_goes_on ? this_turn : 0);
        if (taken > 0) {
            match->thinking[player] += taken;
            raise_to(&match->longest_turn[player], this_turn);
        }
    }
    for (Seat seat = 0; seat < table->player_count; seat++) {
        match->tech[match_player_at(match->options, index, seat)] += table->scores[seat].total;
    }
    int winner = match_player_at(match->options, index, table->winner);

    match->wins[winner]++;
    if (match->won) {
        match->won[index] = winner == 0;
    }
}

void match_play(Match *match, const char *label)
{
    run_batch(match->options, label, match->options->games, play_one_game, match);
}

static void report_player(Match *match, int player, json_t *report)
{
    const Options *options = match->options;
    int games = options->games;
    double turns = (double)games * options->setup.days * TURNS_PER_DAY;
    const struct {
        const char *column;
        json_t *value;
    } cells[] = {
        {"players", json_string(options->players[player]->name)},
        {"wins", json_integer(match->wins[player])},
        {"win_rates", json_ratio(match->wins[player], games)},
        {"intervals", json_interval(match->wins[player], games)},
        {"mean_tech", json_ratio((double)match->tech[player], games)},
        {"ms_per_turn", json_ratio((double)match->thinking[player], 1e3 * turns)},
        {"longest_turn_ms", json_ratio((double)match->longest_turn[player], 1e3)},
        {"bluff_rates", json_ratio((double)match->bluffs[player], (double)match->cards[player])},
        {"doubts_per_game", json_ratio((double)match->doubts[player], games)},
        {"doubts_right", json_ratio((double)match->catches[player], (double)match->doubts[player])},
    };

    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        if (player == 0) {
            json_object_set_new(report, cells[i].column, json_array());
        }
        json_array_append_new(json_object_get(report, cells[i].column), cells[i].value);
    }
}

bool command_match(const Options *options, const Deck *deck, Error *error)
{
    Match match = {.options = options, .deck = deck};

    if (options->exploit) {
        if (!check_exploit(options, error)) {
            return false;
        }
        match.won = calloc(options->games, sizeof *match.won);
        if (!match.won) {
            return error_set(error, "out of memory");
        }
    }
    json_t *report = json_pack("{si si si}", "games", options->games, "days", options->setup.days,
                               "iterations", options->iterations);

    match_play(&match, "match");
    for (int player = 0; player < options->setup.player_count; player++) {
        report_player(&match, player, report);
    }
    bool done = !match.won || report_exploiters(options, deck, match.won, report, error);

    free(match.won);
    if (!done) {
        json_decref(report);
    }
    return done && print_json(report, error);
}
