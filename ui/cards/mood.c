#include "ui/cards/mood.h"

Mood verdict_mood(bool honest)
{
    return honest ? MOOD_CLEARED : MOOD_CAUGHT;
}

Mood seat_mood(const Table *table, Seat seat)
{
    const PlayedCard *claim = &table->players[seat].slots[table->turn.slot];

    if (table->winner != NONE) {
        return seat == table->winner ? MOOD_WINNING : MOOD_CALM;
    }
    if (seat != table->active || claim->order == 0) {
        return MOOD_CALM;
    }
    if (claim->face_up != NONE) {
        return verdict_mood(has_bit(table->players[seat].shown_honest, table->turn.slot));
    }
    return claim->doubters ? MOOD_DOUBTED : MOOD_CLAIMING;
}

const char *mood_name(Mood mood)
{
    static const char *const names[MOOD_COUNT] = {"",       "claiming", "doubted",
                                                  "caught", "cleared",  "winning"};

    return names[mood];
}
