#include "src/sim/trail/pursuit.h"

#include <stdlib.h>

#include "engine/rules/game.h"

/* The bot's own move is left only for one that is clearly better. */
static const float LOYALTY = 0.03F;

/* How much a tech of a race is worth beside its result. */
static const float WORTH_OF_TECH = 0.05F;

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

/* The tech by which a seat trails the leader. */
static int gap_of(const Table *table, Seat seat)
{
    int gap = 0;

    for (Seat other = 0; other < table->player_count; other++) {
        gap = at_least(gap, table->scores[other].total - table->scores[seat].total);
    }
    return gap;
}

/* 0 if the aim is met. A miss costs 1, and more the wider it is, so that a few deals can tell a
 * step in the right direction. */
static float shortfall(const Tally *tally, const Aim *aim)
{
    int value = tally_progress(tally, aim).value;

    if (aim_admits(aim, value)) {
        return 0;
    }
    if (aim->measure == MEASURE_PLACE) {
        return 1 + WORTH_OF_TECH * (float)gap_of(&tally->view.table, aim->seat);
    }
    return 1 + 4 * (float)abs(value - aim->amount) / (float)(abs(aim->amount) + 2);
}

static float total_shortfall(const Tally *tally, StarSet stars)
{
    float total = 0;

    for (uint32_t left = stars; left;) {
        const Goal *goal = &tally->stop->goals[take_bit(&left)];

        for (int i = 0; i < goal->count; i++) {
            total += shortfall(tally, &goal->aims[i]);
        }
    }
    return total;
}

static void play_out(Game game, Tally *tally, Move move, Rng rng)
{
    const Deck *deck = tally->stop->deck;
    BotMemory blank;
    EventLog log;
    View view;

    bot_memory_init(&blank, PLAYER_SEAT);
    for (;;) {
        game_apply_legal(&game, deck, move, &log);
        tally_follow_log(tally, &log);
        if (game_is_over(&game)) {
            return;
        }
        game_view(&game, game_waiting_for(&game), &view);
        blank.seat = view.seat;
        bot_choose(BOT_NORMAL, deck, &view, &blank, &rng, &move);
    }
}

Move pursue(Pursuit pursuit, const Tally *tally, const View *view, Move own, Rng *rng)
{
    const Deck *deck = tally->stop->deck;
    float costs[MAX_MOVES] = {0};
    MoveList legal;
    int best = 0;

    view_legal_moves(view, deck, &legal);
    if (legal.count == 1 || view->table.decision.purpose == PURPOSE_ARRANGE) {
        return own;
    }
    for (int deal = 0; deal < pursuit.deals; deal++) {
        Game game;

        game_from_view(&game, deck, view, rng);
        Rng dice = {rng_next(rng)}; /* the same after every move, so that luck cancels out */

        for (int i = 0; i < legal.count; i++) {
            Tally end = *tally;

            play_out(game, &end, legal.moves[i], dice);
            costs[i] += total_shortfall(&end, pursuit.stars) -
                        (move_equals(legal.moves[i], own) ? LOYALTY : 0);
        }
    }
    for (int i = 1; i < legal.count; i++) {
        best = costs[i] < costs[best] ? i : best;
    }
    return legal.moves[best];
}
