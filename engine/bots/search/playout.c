/* The inner loop of the search, the tuner and the balance experiments. */
#include "engine/bots/search/playout.h"

#include <math.h>

/* No lead counts for more tech than this. */
static const float SAFE_LEAD = 6;

Rng dice_for(const Table *table, Seat seat, uint64_t seed)
{
    uint64_t moment = (uint64_t)table->day << 40 | (uint64_t)table->turns_played << 32 |
                      table->phase << 24 | table->decision.purpose << 16 |
                      table->decision.asker << 8 | seat;

    return (Rng){seed ^ moment};
}

static Move move_by_thumb(const Game *game, const Deck *deck, const Style styles[], uint64_t seed)
{
    Seat seat = game_waiting_for(game);
    BotContext bot = bot_context_in_game(game, deck, &styles[seat], seat);
    Rng dice = dice_for(&game->table, seat, seed);

    return heuristic_choose(&bot, &dice);
}

int play_out(Game *game, const Deck *deck, const Style styles[], uint64_t seed)
{
    int effort = 0;

    for (; !game_is_over(game); effort++) {
        game_apply_legal(game, deck, move_by_thumb(game, deck, styles, seed), NULL);
    }
    return effort;
}

float outcome_for(const Table *table, Seat seat)
{
    int best_rival = INT16_MIN;

    for (uint32_t rivals = table_rivals(table, seat); rivals;) {
        best_rival = at_least(best_rival, table->scores[take_bit(&rivals)].total);
    }
    float lead = table->scores[seat].total - best_rival + (table->winner == seat ? 0.5f : -0.5f);

    return SAFE_LEAD * lead / sqrtf(SAFE_LEAD * SAFE_LEAD + lead * lead);
}
