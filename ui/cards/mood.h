/* How a leader looks. It is read from the public Table, so that a bluff and the truth wear the
 * same face until the card is turned up. */
#ifndef UI_CARDS_MOOD_H
#define UI_CARDS_MOOD_H

#include "engine/rules/table.h"

typedef enum {
    MOOD_CALM,
    MOOD_CLAIMING,
    MOOD_DOUBTED,
    MOOD_CAUGHT,
    MOOD_CLEARED,
    MOOD_WINNING,
    MOOD_COUNT
} Mood;

/* The winner gloats, the active player acts out this turn's card, and the others are calm. */
Mood seat_mood(const Table *table, Seat seat);

/* Caught or cleared, by a card that has been turned up. */
Mood verdict_mood(bool honest);

/* As it ends the name of the leader's picture. It is empty for the calm one. */
const char *mood_name(Mood mood);

#endif
