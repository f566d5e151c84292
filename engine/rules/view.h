/* A View is what one seat, or the whole room, may know. */
#ifndef ENGINE_RULES_VIEW_H
#define ENGINE_RULES_VIEW_H

#include "engine/rules/event.h"
#include "engine/rules/move.h"
#include "engine/rules/table.h"

typedef struct {
    Table table;
    Seat seat;                               /* or SEAT_ROOM */
    CardSet hand;                            /* empty for the room */
    Card played[MAX_PLAYERS][LAST_SLOT + 1]; /* by seat and slot; NONE if empty or unknown */
    Piece pieces[SAFE_COUNT];                /* by SafeId; NONE if unknown */
} View;

void view_legal_moves(const View *view, const Deck *deck, MoveList *list);

/* Why the viewer may not make this move, or REFUSAL_NONE. */
Refusal view_check_move(const View *view, const Deck *deck, Move move);

/* table_apply_event(), and also what the viewer learns. Takes filtered or unfiltered events. */
void view_apply_event(View *view, const Event *event);

/* The tech in a safe, or -1 if the viewer does not know. */
int view_safe_value(const View *view, const Deck *deck, SafeId safe);

/* A player's tech so far, counting only the safes that the viewer knows. */
Score view_score(const View *view, const Deck *deck, Seat seat);

#endif
