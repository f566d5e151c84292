/* Seats the contestants, asks them for moves, and tells them what happened. */
#include "src/sim/arena.h"

#include <string.h>

#include "engine/bots/dice.h"
#include "engine/bots/heuristics/heuristics.h"
#include "engine/rivals/tell.h"

const Contestant contestants[] = {
    {"random", .level = BOT_RANDOM},
    {"easy", .level = BOT_EASY},
    {"normal", .level = BOT_NORMAL},
    {"tough", .level = BOT_TOUGH},
    {"hard", .level = BOT_HARD},
    {"master", .level = BOT_MASTER},
    {"never-bluffs", CONTESTANT_ONE_TRICK, .bluffs = HABIT_NEVER},
    {"always-bluffs", CONTESTANT_ONE_TRICK, .bluffs = HABIT_ALWAYS},
    {"never-doubts", CONTESTANT_ONE_TRICK, .doubts = HABIT_NEVER},
    {"always-doubts", CONTESTANT_ONE_TRICK, .doubts = HABIT_ALWAYS},
    {"never-hires", CONTESTANT_ONE_TRICK, .never_hires = true},
    {"knows-tells", CONTESTANT_ONE_TRICK, BOT_NORMAL, .knows_tells = true},
    {"pipe", .kind = CONTESTANT_OUTSIDER},
    {"human", .kind = CONTESTANT_OUTSIDER},
    {0},
};

static const Contestant *rival_contestant(const Rival *rival)
{
    static Contestant seated[MAX_RIVALS];
    Contestant *contestant = &seated[rival - rival_at(0)];

    *contestant = (Contestant){rival->id, .level = rival->level, .rival = rival};
    return contestant;
}

const Contestant *contestant_named(const char *name)
{
    for (const Contestant *contestant = contestants; contestant->name; contestant++) {
        if (strcmp(contestant->name, name) == 0) {
            return contestant;
        }
    }
    return rival_named(name) ? rival_contestant(rival_named(name)) : NULL;
}

static void tell_bots(Arena *arena)
{
    for (Seat seat = 0; seat < arena->game.table.player_count; seat++) {
        for (int i = 0; i < arena->log.count; i++) {
            Event seen = event_seen_by(arena->log.events[i], seat);

            bot_observe(&arena->memories[seat], &seen);
        }
    }
}

void arena_start(Arena *arena, const Deck *deck, const Setup *setup,
                 const Contestant *const seats[], int iterations)
{
    View before_deal;

    view_before_deal(&before_deal, deck, setup, SEAT_ROOM);
    arena->deck = deck;
    arena->seed = setup->seed;
    arena->move_count = 0;
    arena->budget = (BotBudget){iterations, 1, NULL};
    for (Seat seat = 0; seat < setup->player_count; seat++) {
        arena->seats[seat] = seats[seat];
        bot_memory_init(&arena->memories[seat], seat);
        bot_memory_join(&arena->memories[seat], &before_deal.table);
    }
    game_start(&arena->game, deck, setup, &arena->log);
    tell_bots(arena);
}

static Move one_trick_move(const Contestant *contestant, const Deck *deck, const View *view,
                           Rng *dice)
{
    Style style = style_of_leader(view->table.players[view->seat].leader);
    BotContext bot = bot_context_of_view(view, deck, &style);

    style.bluffs = contestant->bluffs;
    style.doubts = contestant->doubts;
    style.never_hires = contestant->never_hires;
    return heuristic_choose(&bot, dice);
}

/* The same bot, but keener to doubt by as much as the claimant's tell, or the lack of it, adds to
 * the worth of a doubt. */
static Manner knowing_manner(const Arena *arena, const View *view)
{
    const float usual_bluffs = 0.4F, tech_at_stake = 6;
    const Table *table = &view->table;
    const Rival *claimant = arena->seats[table->active]->rival;
    Manner manner = manner_of_leader(table->players[view->seat].leader);

    if (claimant) {
        manner.suspicion +=
            tech_at_stake *
            (tell_bluff_chance(&claimant->tell, table, usual_bluffs) - usual_bluffs);
    }
    return manner;
}

Rng arena_dice(const Arena *arena)
{
    return bot_dice(arena->seed, arena->move_count);
}

Move arena_bot_move(Arena *arena)
{
    Seat seat = game_waiting_for(&arena->game);
    const Contestant *contestant = arena->seats[seat];
    Rng dice = arena_dice(arena);
    Move move = {0};
    View view;

    game_view(&arena->game, seat, &view);
    if (contestant->knows_tells) {
        Manner manner = knowing_manner(arena, &view);

        bot_think_as(contestant->level, &manner, arena->deck, &view, &arena->memories[seat], &dice,
                     &arena->budget, &move);
        return move;
    }
    if (contestant->kind == CONTESTANT_ONE_TRICK) {
        return one_trick_move(contestant, arena->deck, &view, &dice);
    }
    bot_think_as(contestant->level, rival_manner(contestant->rival), arena->deck, &view,
                 &arena->memories[seat], &dice, &arena->budget, &move);
    return with_tell(contestant->rival, &view.table, arena->deck, move,
                     tell_dice(arena->seed, arena->move_count));
}

Refusal arena_play(Arena *arena, Move move)
{
    Refusal refusal = game_apply(&arena->game, arena->deck, move, &arena->log);

    arena->move_count += refusal == REFUSAL_NONE;
    tell_bots(arena);
    return refusal;
}
