/* A View is what one seat, or the whole room, may know. */
#ifndef ENGINE_RULES_VIEW_H
#define ENGINE_RULES_VIEW_H

#include "engine/rules/event.h"
#include "engine/rules/in_force.h"
#include "engine/rules/move.h"
#include "engine/rules/table.h"

typedef struct {
    Table table;
    Seat seat;                               /* or SEAT_ROOM */
    CardSet hand;                            /* empty for the room */
    Card played[MAX_PLAYERS][LAST_SLOT + 1]; /* by seat and slot; NONE if empty or unknown */
    Piece pieces[SAFE_COUNT];                /* by SafeId; NONE if unknown */
    RuleId sheets[SAFE_COUNT];               /* likewise; NO_RULE if it is known to have none */
} View;

void view_legal_moves(const View *view, const Deck *deck, MoveList *list);

/* Why the viewer may not make this move, or REFUSAL_NONE. */
Refusal view_check_move(const View *view, const Deck *deck, Move move);

/* table_apply_event(), and also what the viewer learns. Takes filtered or unfiltered events. */
void view_apply_event(View *view, const Event *event);

/* Whether a played card is honest. The viewer must know it. */
static inline bool view_is_honest(const View *view, const Deck *deck, Seat seat, Slot slot)
{
    return table_is_honest(&view->table, deck, seat, view->played[seat][slot], slot);
}

/* The number in a safe, which a true mark shows, or -1 if the viewer does not know. */
int view_safe_value(const View *view, const Deck *deck, SafeId safe);

/* What a safe would score for `holder` if the game ended now, with its sheet and without its
 * marks, or -1 if the viewer does not know. */
int view_safe_worth(const View *view, const Deck *deck, SafeId safe, Seat holder);

/* The sheet that the viewer knows to be on a safe, or NO_RULE. */
static inline RuleId view_sheet(const View *view, SafeId safe)
{
    return view->sheets[safe] == NONE ? NO_RULE : view->sheets[safe];
}

/* Lists the sheets in play that the viewer has not found, and returns how many there are. */
int view_unseen_sheets(const View *view, RuleId unseen[SHEETS_IN_PLAY]);

/* A player's tech so far, counting only the safes that the viewer knows. */
Score view_score(const View *view, const Deck *deck, Seat seat);

#endif
