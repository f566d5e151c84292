/* Reads the rivals: how likely each secret is, given all that they have been seen to do. */
#ifndef ENGINE_BOTS_SEARCH_READING_H
#define ENGINE_BOTS_SEARCH_READING_H

#include "engine/bots/counting.h"
#include "engine/bots/heuristics/heuristics.h"
#include "engine/rules/game.h"

enum { PIECE_SETS = 1 << PIECES_PER_LOCATION };

/* One rival's poker cards and habits. All odds are relative. */
typedef struct {
    float dealt[HABIT_COUNT][HANDS]; /* of bluffing so, and having begun today with that hand */
    float played[HABIT_COUNT][HANDS][CARD_COUNT]; /* of the card that left each hand today */
    float doubts[HABIT_COUNT];
} HandReading;

void read_hand(const View *view, const Deck *deck, const BotMemory *memory, Seat rival,
               HandReading *reading);

/* Draws the rival's cards from the reading, and sets the habits in `style` to go with them. */
void imagine_hand(const HandReading *reading, const Player *rival, Rng *rng, PokerCards *cards,
                  Style *style);

/* For each location: the odds of what the next safe holds, by the pieces dealt before it. */
typedef struct {
    float next[LOCATION_COUNT][PIECE_SETS][PIECES_PER_LOCATION];
} SafeReading;

void read_safes(const View *view, const Deck *deck, const BotMemory *memory, SafeReading *reading);
void imagine_safes(const SafeReading *reading, Rng *rng, Piece pieces[SAFE_COUNT]);

#endif
