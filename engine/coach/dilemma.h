/* A choice that one seat made in a recorded game, with all that the seat knew just then. This is
 * the only part of the coach that sees the record, so nothing after it can use hindsight. */
#ifndef ENGINE_COACH_DILEMMA_H
#define ENGINE_COACH_DILEMMA_H

#include "engine/bots/memory.h"
#include "engine/odds/evidence.h"
#include "engine/prompt/payout.h"

struct Record;

typedef struct {
    int position; /* how many moves had been made */
    int turn;     /* counted from 0 over the whole game */
    Move played;
    View view;
    BotMemory memory;
    Evidence evidence;             /* for a doubt or a letting go: on this turn's card, */
    Payout claim_pays;             /* and what its slot stood to pay */
    uint8_t room_odds[CARD_COUNT]; /* for a plan: the room's percent that the seat has each card */
    uint8_t counted_out[MAX_PLAYERS]; /* for a late doubt: bit(slot) for each certain bluff */
} Dilemma;

/* Lists a seat's choices in order, for free(), leaving out those that make no odds. NULL if memory
 * ran out. */
Dilemma *dilemmas_list(const struct Record *record, Seat seat, int *count);

#endif
