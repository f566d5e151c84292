/* The parts of a turn that need no thought. All of it reads the Table alone, so a step that is
 * taken for a player tells the room nothing that it did not know. */
#ifndef ENGINE_PROMPT_ROUTINE_H
#define ENGINE_PROMPT_ROUTINE_H

#include "engine/prompt/payout.h"

typedef enum {
    ROUTINE_NONE,      /* the player must be asked */
    ROUTINE_NO_CHOICE, /* there is nothing to decide */
    ROUTINE_PRESUMED,  /* it is all but always wanted, and whoever does not want it can undo it */
} Routine;

/* The move that is not worth asking the active player about, if there is one. */
Routine routine_move(const Table *table, const Deck *deck, Move *move);

/* Whether a legal use of an ability could bring nothing but its price, whatever is answered. */
bool move_is_idle(const Table *table, const Deck *deck, Move move);

/* The abilities with no choice and no price, in the order that pays best, and what they pay. It
 * leaves out any that would cost the player the use of one that has a choice or a price. */
Payout list_free_abilities(const Table *table, const Deck *deck, MoveList *list);

/* Whether some order of the active player's crew would work differently from this one. */
bool arranging_matters(const Table *table, const Deck *deck);

#endif
