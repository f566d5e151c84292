/* The levels of bot, and which way each one thinks. */
#include "engine/bots/bot.h"

#include <string.h>

#include "engine/bots/instinct/instinct.h"
#include "engine/bots/search/search.h"

const char *bot_level_name(int level)
{
    static const char *const names[BOT_LEVEL_COUNT] = {"random", "easy", "normal",
                                                       "tough",  "hard", "master"};

    return names[level];
}

bool bot_level_from_name(const char *name, BotLevel *level)
{
    for (int i = 0; i < BOT_LEVEL_COUNT; i++) {
        if (strcmp(name, bot_level_name(i)) == 0) {
            *level = i;
            return true;
        }
    }
    return false;
}

bool bot_think_as(BotLevel level, const Manner *manner, const Deck *deck, const View *view,
                  const BotMemory *memory, Rng *rng, const BotBudget *budget, Move *move)
{
    MoveList legal;

    view_legal_moves(view, deck, &legal);
    if (legal.count == 0) {
        return false;
    }
    if (level == BOT_RANDOM) {
        *move = legal.moves[rng_below(rng, legal.count)];
        return true;
    }
    /* A doubt loses nothing by waiting, and the rest of the turn may tell something. */
    if (view->seat != view->table.active && view->table.phase != PHASE_LAST_CALL) {
        return false;
    }
    Manner own = manner ? *manner : manner_of_leader(view->table.players[view->seat].leader);
    Style style = level == BOT_EASY ? style_of_beginner(own) : style_in_manner(own);
    BotContext bot = bot_context_of_view(view, deck, &style);

    if (bot_searches(level)) {
        return search_move(level, &bot, view, memory, rng, budget, move);
    }
    *move = level == BOT_TOUGH ? instinct_choose(&bot, memory, rng) : heuristic_choose(&bot, rng);
    return true;
}

bool bot_think(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
               Rng *rng, const BotBudget *budget, Move *move)
{
    return bot_think_as(level, NULL, deck, view, memory, rng, budget, move);
}

bool bot_choose(BotLevel level, const Deck *deck, const View *view, const BotMemory *memory,
                Rng *rng, Move *move)
{
    const BotBudget budget = {BOT_DEFAULT_ITERATIONS, 1, NULL};

    return bot_think(level, deck, view, memory, rng, &budget, move);
}
