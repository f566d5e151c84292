#include "src/sim/trail/pursuit.h"

#include <math.h>
#include <stdlib.h>

#include "engine/rules/game.h"

/* A bot knows how to win, so its move is left only for one this many standard errors better. */
static const float CONVICTION = 1.5F;

/* The cost of missing an aim, and of each tech, or the whole amount, by which it is missed. */
static const float COST_OF_MISS = 0.5F, COST_PER_TECH = 0.05F, COST_PER_AMOUNT = 4;

/* A game that the player imagines. */
typedef struct {
    Game game;
    Tally tally;
    StarSet stars;
} World;

bool pursuit_is_needed(const Stop *stop, StarSet stars)
{
    for (uint32_t left = stars; left;) {
        const Goal *goal = &stop->goals[take_bit(&left)];

        if (goal->count > 1 || !aim_is_to_win(&goal->aims[0])) {
            return true;
        }
    }
    return false;
}

static void apply(World *world, Move move)
{
    EventLog log;

    game_apply_legal(&world->game, world->tally.stop->deck, move, &log);
    tally_follow_log(&world->tally, &log);
}

static int count_broken_vows(const World *world)
{
    int count = 0;

    for (uint32_t left = world->stars; left;) {
        const Goal *goal = &world->tally.stop->goals[take_bit(&left)];

        for (const Aim *aim = goal->aims; aim < goal->aims + goal->count; aim++) {
            count += aim->at_most && aim->measure < DEED_MEASURES &&
                     tally_progress(&world->tally, aim).outlook == OUTLOOK_FAILED;
        }
    }
    return count;
}

/* Whether a move does a forbidden deed, or leads to a question whose every answer does. */
static bool breaks_a_vow(const World *world, Move move) // NOLINT(misc-no-recursion): chains end
{
    World after = *world;
    const Table *table = &after.game.table;
    MoveList answers;

    apply(&after, move);
    if (count_broken_vows(&after) > count_broken_vows(world)) {
        return true;
    }
    if (table->active != PLAYER_SEAT || table->decision.purpose == PURPOSE_ARRANGE ||
        !(table_is_deciding(table) || table->phase == PHASE_SHERIFF)) {
        return false;
    }
    game_legal_moves(&after.game, after.tally.stop->deck, PLAYER_SEAT, &answers);
    for (int i = 0; i < answers.count; i++) {
        if (!breaks_a_vow(&after, answers.moves[i])) {
            return false;
        }
    }
    return true;
}

/* The legal moves that break none or, if there is no such move, all of them. */
static MoveList permitted_moves(const World *world)
{
    MoveList legal, permitted = {0};

    game_legal_moves(&world->game, world->tally.stop->deck, PLAYER_SEAT, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (!breaks_a_vow(world, legal.moves[i])) {
            permitted.moves[permitted.count++] = legal.moves[i];
        }
    }
    return permitted.count > 0 ? permitted : legal;
}

/* The tech by which a seat trails the leader. */
static int gap_of(const Table *table, Seat seat)
{
    int gap = 0;

    for (Seat other = 0; other < table->player_count; other++) {
        gap = at_least(gap, table->scores[other].total - table->scores[seat].total);
    }
    return gap;
}

/* A wide miss costs more than a near one, so that a few deals can tell a step the right way. */
static float cost_of(const Tally *tally, const Aim *aim)
{
    int value = tally_progress(tally, aim).value;

    if (aim_admits(aim, value)) {
        return 0;
    }
    if (aim->measure == MEASURE_PLACE) {
        return COST_OF_MISS + COST_PER_TECH * (float)gap_of(&tally->view.table, aim->seat);
    }
    return COST_OF_MISS +
           COST_PER_AMOUNT * (float)abs(value - aim->amount) / (float)(abs(aim->amount) + 2);
}

static Move quick_move(const World *world, Rng *rng)
{
    BotMemory blank;
    View view;
    Move move;

    game_view(&world->game, game_waiting_for(&world->game), &view);
    bot_memory_init(&blank, view.seat);
    bot_choose(BOT_NORMAL, world->tally.stop->deck, &view, &blank, rng, &move);
    if (move.seat == PLAYER_SEAT && breaks_a_vow(world, move)) {
        MoveList others = permitted_moves(world);

        return others.moves[rng_below(rng, others.count)];
    }
    return move;
}

static float cost_after(World world, Move move, Rng rng)
{
    float cost = 0;

    for (apply(&world, move); !game_is_over(&world.game);) {
        apply(&world, quick_move(&world, &rng));
    }
    for (uint32_t left = world.stars; left;) {
        const Goal *goal = &world.tally.stop->goals[take_bit(&left)];

        for (int i = 0; i < goal->count; i++) {
            cost += cost_of(&world.tally, &goal->aims[i]);
        }
    }
    return cost;
}

/* What a move has saved against another, deal by deal. */
typedef struct {
    float sum, sum_of_squares;
} Savings;

static float sure_saving(Savings savings, int deals, float conviction)
{
    float mean = savings.sum / (float)deals;
    float variance = fmaxf(0, savings.sum_of_squares / (float)deals - mean * mean);

    return mean - conviction * sqrtf(variance / (float)(deals - 1));
}

static int index_of(const MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++) {
        if (move_equals(list->moves[i], move)) {
            return i;
        }
    }
    return NONE;
}

Move pursue(Pursuit pursuit, const Tally *tally, const View *view, Move own, Rng *rng)
{
    World world = {.tally = *tally, .stars = pursuit.stars};
    Savings savings[MAX_MOVES] = {{0}};

    game_from_view(&world.game, tally->stop->deck, view, rng);
    MoveList moves = permitted_moves(&world);
    bool may_keep = index_of(&moves, own) != NONE;
    int usual = may_keep ? index_of(&moves, own) : 0;
    float conviction = may_keep ? CONVICTION : 0;
    int best = usual;

    if (moves.count == 1 || view->table.decision.purpose == PURPOSE_ARRANGE) {
        return may_keep ? own : moves.moves[0];
    }
    for (int deal = 0; deal < pursuit.deals; deal++) {
        Rng dice = {rng_next(rng)}; /* the same after every move, so that luck cancels out */

        game_from_view(&world.game, tally->stop->deck, view, rng);
        float usual_cost = cost_after(world, moves.moves[usual], dice);

        for (int i = 0; i < moves.count; i++) {
            float saved = i == usual ? 0 : usual_cost - cost_after(world, moves.moves[i], dice);

            savings[i].sum += saved;
            savings[i].sum_of_squares += saved * saved;
        }
    }
    for (int i = 0; i < moves.count; i++) {
        if (sure_saving(savings[i], pursuit.deals, conviction) >
            sure_saving(savings[best], pursuit.deals, conviction)) {
            best = i;
        }
    }
    return moves.moves[best];
}
