/* What playing a slot, or making a move, would pay. It is found by trying it under the real rules,
 * so no card needs code here. */
#ifndef ENGINE_PROMPT_PAYOUT_H
#define ENGINE_PROMPT_PAYOUT_H

#include "engine/rules/view.h"

/* Changes to one player, net of prices, so any of the first four may be negative. */
typedef struct {
    int16_t money;
    int16_t tech;
    int16_t reputation; /* steps on the track */
    int16_t henchmen;   /* freed from jail */
    uint16_t peeks;     /* those of `scouts` that are only a look */
    uint8_t scouts;     /* safes looked into, with a mark or without */
    uint8_t steals;     /* safes taken and kept */
    uint8_t swaps;      /* safes taken at the limit, so that one goes back */
    uint8_t blows;      /* rivals' henchmen jailed, and steps of reputation that they lose */
    uint8_t fires;      /* bit(crew space) for each scoundrel who acts, or may */
    bool more;          /* something else happens or is offered, such as an extra hire */
} Payout;

/* What `seat` would get from an empty slot, as the table stands, with the abilities used in their
 * best order. Offers that cost a secret or a scoundrel are declined, and show as `more`. Every
 * viewer gets the same answer. It is all 0 if the seat cannot play there today. */
Payout slot_payout(const View *view, const Deck *deck, Seat seat, Slot slot);

/* Likewise for one legal move of the active player's, with the questions that follow it. */
Payout move_payout(const Table *table, const Deck *deck, Move move);

/* A rough price in dollars, to compare one payout with another. */
int payout_worth(const Payout *payout, const Deck *deck);

#endif
