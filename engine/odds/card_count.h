/* Counts one player's poker cards, by following every order in which the seven could lie. */
#ifndef ENGINE_ODDS_CARD_COUNT_H
#define ENGINE_ODDS_CARD_COUNT_H

#include "engine/rules/event.h"

enum { CARD_ORDERS = 5040 }; /* 7! */

/* The seven lie in a row: today's cards as played, the hand, and the deck from its top. */
typedef struct {
    Seat owner;
    int played, held;
    uint8_t place_of_slot[LAST_SLOT + 1]; /* NONE while it is empty */
    double weights[CARD_ORDERS];          /* relative, and exactly 0 for what cannot be */
} CardCount;

/* A card is "out" if it is in the hand or was played today. The sets hold however the owner plays.
 * The chances go by the shuffles and the cards seen, and read nothing into the owner's claims. */
typedef struct {
    CardSet may_be_out, must_be_out;
    double chance_out[CARD_COUNT];
    CardSet may_lie_in[LAST_SLOT + 1]; /* by Slot; none for an empty one */
} CardOdds;

void card_count_start(CardCount *count, Seat owner);

/* Call with every event of the game, in order, as event_seen_by() gives it to the viewer. */
void card_count_observe(CardCount *count, const Event *event);

CardOdds card_count_odds(const CardCount *count);

/* The chance that a card is out, rounded. 0 and 100 are kept for what is certain. */
int card_odds_percent(const CardOdds *odds, Card card);

#endif
