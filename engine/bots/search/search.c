/* Draws up a short list of moves, and races them. */
#include "engine/bots/search/search.h"

#include "engine/bots/search/shortlist.h"

bool search_move(BotLevel level, const BotContext *bot, const View *view, const BotMemory *memory,
                 Rng *rng, const BotBudget *budget, Move *move)
{
    Rng dice = {rng_next(rng)};
    Imagination imagination;
    Race race = {&imagination, budget, .share = 1, .seed = rng_next(&dice)};

    if (level == BOT_MASTER) {
        race.share = enter_by_instinct(&race, bot, memory, &dice);
    } else {
        enter_by_thumb(&race, bot, &dice);
    }
    if (race.count > 1) {
        imagination_start(&imagination, level, bot->deck, view, memory);
        run_race(&race);
    }
    *move = race.runners[0].move;
    return !is_cancelled(budget);
}
