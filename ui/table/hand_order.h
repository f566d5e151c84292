/* Where the cards of a hand lie. On a shared screen each keeps a secret place all day, and a played
 * card leaves its back behind, so that one peek serves the day and a pick shows nothing. */
#ifndef UI_TABLE_HAND_ORDER_H
#define UI_TABLE_HAND_ORDER_H

#include "engine/rules/event.h"

/* All zero is a sorted hand with no gaps, as one person alone sees theirs. */
typedef struct {
    bool secret;
    Card places[HAND_SIZE];
    CardSet hand;
    Card buried;    /* its place goes to the next card drawn */
    int changed_at; /* the count of Events when a place last got a new card */
} HandOrder;

#define SORTED_HAND ((HandOrder){0})

/* Follows the Event numbered `index`, which is about this hand and as its owner sees it. The same
 * Events and salt give the same order, so an undo moves no card. */
void hand_order_follow(HandOrder *order, const Event *event, int index, uint64_t salt);

/* Whether there is a secret to keep: a last card has only one place to be. */
bool hand_is_secret(HandOrder order, int hand_size);

int hand_place_count(HandOrder order, int hand_size);

/* The card at a place, or NONE. */
Card hand_card_at(CardSet hand, HandOrder order, int place);

/* The place of a card that is in the hand. */
int hand_place_of(CardSet hand, HandOrder order, Card card);

#endif
