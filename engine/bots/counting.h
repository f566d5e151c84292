/* Card counting that is rough but quick: odds over the hands that a player may have begun with. */
#ifndef ENGINE_BOTS_COUNTING_H
#define ENGINE_BOTS_COUNTING_H

#include "engine/bots/memory.h"

enum { HANDS = 1 << CARD_COUNT }; /* a hand is a CardSet */

/* Gives a share of the odds to every hand alike. */
void blur_hands(float odds[HANDS], float share);

/* How much to blur the start of a day, counted from 0. */
float blur_of_day(const BotMemory *memory, Seat owner, int day_index);

/* A new hand is the three cards left out, and one of the four played. */
void deal_next_day(float odds[HANDS]);

/* The chance that each card is still to be played today, or lies in the slot `but`, as it looks to
 * the whole room. It takes claims to be true more often than not, except the one in `but`. */
void count_in_public(const Table *table, const BotMemory *memory, Seat owner, Slot but,
                     float chances[CARD_COUNT]);

#endif
