/* Reads the rivals: how likely each secret is, given all that they have been seen to do. */
#ifndef ENGINE_BOTS_SEARCH_READING_H
#define ENGINE_BOTS_SEARCH_READING_H

#include "engine/bots/counting.h"
#include "engine/bots/heuristics/heuristics.h"
#include "engine/rules/game.h"

enum { PIECE_SETS = 1 << PIECES_PER_LOCATION };

/* A rival bluffs by the rules of thumb in one of the Habits, or else has ideas of their own about
 * when to play what, so that an odd claim of theirs means little. */
enum { FREETHINKER = HABIT_COUNT, BLUFFER_KINDS };

/* One rival's poker cards and habits. All odds are relative. */
typedef struct {
    float dealt[BLUFFER_KINDS][HANDS]; /* of bluffing so, and having begun today with that hand */
    float played[BLUFFER_KINDS][HANDS][CARD_COUNT]; /* of the card that left each hand today */
    float doubts[HABIT_COUNT];
} HandReading;

/* `freethinkers` is their share, before the evidence, of those who bluff as often as usual. */
void read_hand(const View *view, const Deck *deck, const BotMemory *memory, Seat rival,
               float freethinkers, HandReading *reading);

/* That the card which the rival played last is none of `cards`. */
float chance_of_another_card(const HandReading *reading, const Player *rival, CardSet cards);

/* How the viewer's claim of this turn reads to a rival, in each slot that it has or could have. */
typedef struct {
    uint8_t slots;
    float look_false[LAST_SLOT + 1];
} OwnClaims;

OwnClaims read_own_claims(const View *view, const Deck *deck, const BotMemory *memory);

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
