#include "src/sim/trail/attempt.h"

#include "src/sim/arena.h"
#include "src/sim/trail/pursuit.h"

/* For a goal other than the win, by whether the player's bot is one that searches. */
enum { FEW_DEALS = 6, MANY_DEALS = 16 };

static void seat_contestants(const Attempt *attempt, Contestant contestants_here[MAX_PLAYERS])
{
    for (Seat seat = 0; seat < attempt->stop->player_count; seat++) {
        const StopSeat *sitter = &attempt->stop->seats[seat];
        BotLevel level = seat == PLAYER_SEAT ? attempt->level : sitter->level;

        contestants_here[seat] = (Contestant){bot_level_name(level), .level = level,
                                              .rival = rival_named(sitter->rival)};
    }
}

static Move next_move(const Attempt *attempt, Arena *arena, const Tally *tally, Rng *rng)
{
    Move move = arena_bot_move(arena);
    Pursuit pursuit = {attempt->wanted, bot_searches(attempt->level) ? MANY_DEALS : FEW_DEALS};
    MoveList sure;
    View view;

    if (move.seat != PLAYER_SEAT) {
        return move;
    }
    game_view(&arena->game, PLAYER_SEAT, &view);
    if (attempt->solver && search_sure_moves(attempt->solver, &view, tally, &sure)) {
        return sure.moves[0];
    }
    return pursuit_is_needed(attempt->stop, attempt->wanted)
               ? pursue(pursuit, tally, &view, move, rng)
               : move;
}

StarSet play_attempt(const Attempt *attempt, Record *record)
{
    const Stop *stop = attempt->stop;
    Setup setup = stop_setup(stop, attempt->seed);
    Contestant seated[MAX_PLAYERS];
    Rng rng = {~attempt->seed};
    View before_deal;
    Arena arena;
    Tally tally;

    seat_contestants(attempt, seated);
    view_before_deal(&before_deal, stop->deck, &setup, PLAYER_SEAT);
    tally_begin(&tally, stop, &before_deal);
    arena_start(&arena, stop->deck, &setup,
                (const Contestant *[]){&seated[0], &seated[1], &seated[2], &seated[3]},
                attempt->iterations);
    arena.seed = attempt->seed; /* so that tries differ even where the deal is fixed */
    tally_follow_log(&tally, &arena.log);
    while (!game_is_over(&arena.game)) {
        Move move = next_move(attempt, &arena, &tally, &rng);

        arena_play(&arena, move);
        tally_follow_log(&tally, &arena.log);
        if (record) {
            record_append(record, move);
        }
    }
    return tally_stars(&tally);
}
