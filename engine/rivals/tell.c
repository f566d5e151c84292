#include "engine/rivals/tell.h"

#include "engine/bots/dice.h"

enum { ALWAYS = 100 };

static TellRates tell_rates_today(const Tell *tell, const Table *table)
{
    return table->day == table->days ? tell->last_day : tell->rates;
}

Rng tell_dice(uint64_t seed, int move_number)
{
    return bot_dice(seed, -1 - move_number);
}

Move with_tell(const Rival *rival, const Table *table, const Deck *deck, Move move, Rng dice)
{
    if (rival && move.kind == MOVE_PLAN) {
        TellRates rates = tell_rates_today(&rival->tell, table);
        bool honest = table_is_honest(table, deck, move.seat, move.card, move.slot);

        move.tell = rng_below(&dice, ALWAYS) < (honest ? rates.honest : rates.bluff);
    }
    return move;
}

float tell_bluff_chance(const Tell *tell, const Table *table, float prior)
{
    TellRates rates = tell_rates_today(tell, table);
    bool shown = has_bit(table->players[table->active].tells, table->turn.slot);
    float bluff = prior * (float)(shown ? rates.bluff : ALWAYS - rates.bluff);
    float honest = (1 - prior) * (float)(shown ? rates.honest : ALWAYS - rates.honest);

    return bluff + honest > 0 ? bluff / (bluff + honest) : prior;
}
