/* Proves that a heist can be won whatever is hidden and whatever the rivals do, and counts its
 * lines. docs/trail.md says just what is proved. */
#ifndef ENGINE_SOLVER_PROOF_H
#define ENGINE_SOLVER_PROOF_H

#include "engine/rules/move.h"
#include "engine/trail/stop.h"

enum { MAX_TURNS_TO_SOLVE = 4, MAX_LINE_MOVES = 200, MAX_IDEAS = 8 };

/* The player's moves to the end, with the rivals' toughest replies. A rival's card means nothing.
 */
typedef struct {
    int count;
    Move moves[MAX_LINE_MOVES];
} Line;

typedef struct {
    int lines;      /* those that end in the same position are one */
    int winning;    /* each is sure to win, so the heist is proved if there is any */
    int idea_count; /* winning lines that claim the same slots and keep the same safes are one */
    Line ideas[MAX_IDEAS]; /* a line for each; any more are not counted */
    int positions;
} Proof;

/* For the goals of all the `stars` at once. False, with the cause in `error`, if the stop is too
 * large, or shows the player something else at each try. */
bool prove(const Stop *stop, StarSet stars, Proof *proof, Error *error);

#endif
