/* Everything that a move may turn up, as far as the player of a stop can tell.
 *
 * No secret is dealt until the move that shows it, and then it is dealt in every way that agrees
 * with what the player has seen. So one Position stands for a whole information set. */
#ifndef ENGINE_SOLVER_OUTCOMES_H
#define ENGINE_SOLVER_OUTCOMES_H

#include "engine/rules/game.h"
#include "engine/trail/tally.h"

typedef struct {
    Game game;   /* whatever the player does not know is a mere stand-in */
    Tally tally; /* whose View is what they do know */
} Position;

/* From the player's View and Tally, on the last day. */
void position_from_view(Position *position, const View *view, const Tally *tally);

/* Returns whether to go on to the next outcome. */
typedef bool (*OutcomeVisitor)(void *context, const Position *outcome);

/* False if the move shuffles several discards into a new pile, whose orders are not followed.
 * `scratch` is free again whenever `visit` is called. */
bool visit_outcomes(const Position *from, Move move, EventLog *scratch, OutcomeVisitor visit,
                    void *context);

#endif
