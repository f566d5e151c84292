/* The inner loop of the search, the tuner and the balance experiments. */
#include "engine/bots/search/playout.h"

#include <math.h>

/* No lead counts for more tech than this. */
static const float SAFE_LEAD = 6;

BotContext bot_context_in_game(const Game *game, const Deck *deck, const Style *style, Seat seat)
{
    const Secrets *secrets = &game->secrets;
    const PokerCards *cards = secrets->cards;

    return (BotContext){&game->table,
                        deck,
                        style,
                        seat,
                        cards[seat].hand,
                        {cards[0].played, cards[1].played, cards[2].played, cards[3].played},
                        secrets->pieces,
                        secrets->sheets};
}

static Rng dice_for(const Table *table, Seat seat, uint64_t seed)
{
    uint64_t moment = (uint64_t)table->day << 40 | (uint64_t)table->turns_played << 32 |
                      table->phase << 24 | table->decision.purpose << 16 |
                      table->decision.asker << 8 | seat;

    return (Rng){seed ^ moment};
}

void play_out(Game *game, const Deck *deck, const Style styles[], uint64_t seed)
{
    for (Seat seat = game_waiting_for(game); seat != NONE; seat = game_waiting_for(game)) {
        BotContext bot = bot_context_in_game(game, deck, &styles[seat], seat);
        Rng dice = dice_for(&game->table, seat, seed);

        game_apply_legal(game, deck, heuristic_choose(&bot, &dice), NULL);
    }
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
