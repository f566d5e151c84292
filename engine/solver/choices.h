/* The moves that a proof must try. Only those that repeat another's result are left out. */
#ifndef ENGINE_SOLVER_CHOICES_H
#define ENGINE_SOLVER_CHOICES_H

#include "engine/solver/outcomes.h"

/* None unless the game waits for the player, who cannot count on being quicker than a rival. */
void list_own_choices(const Position *position, MoveList *list);

/* What any rival may do before the player's next move. */
void list_replies(const Position *position, MoveList *list);

#endif
