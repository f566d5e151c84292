/* Tries moves on a copy of a Table, and counts what they pay. Only this folder includes it. */
#ifndef ENGINE_PROMPT_REHEARSAL_H
#define ENGINE_PROMPT_REHEARSAL_H

#include "engine/prompt/payout.h"

/* Start one as `(Rehearsal){.table = *table}`. It is flat, so `=` tries a second line from the same
 * place. */
typedef struct {
    Table table;
    Payout payout;     /* to the active player, so far */
    uint8_t new_faces; /* scoundrels made so far. They stand leftmost, and are stand-ins. */
    bool paid;         /* the player gave up money, reputation or a henchman */
    bool gained;       /* something else happened */
    bool is_final;     /* it showed something, or ended the turn, so that undo would stop there */
    uint32_t unmarked; /* bit of the safe just looked in: a peek, unless a mark follows */
} Rehearsal;

/* Makes a legal move for the active player. What follows the end of the turn is not counted. */
void rehearse(Rehearsal *rehearsal, const Deck *deck, Move move);

/* The move that uses the ability of a crew space or SOURCE_LEADER. */
Move ability_move(Seat seat, unsigned source);

#endif
