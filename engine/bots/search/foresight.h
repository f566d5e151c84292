/* How `master` tries a move: it plays the next two turns with care, and asks the judge how the game
 * stands. The judge is steady but knows each card only roughly, so the game is also played to the
 * end by the rules of thumb, and the two answers are averaged. */
#ifndef ENGINE_BOTS_SEARCH_FORESIGHT_H
#define ENGINE_BOTS_SEARCH_FORESIGHT_H

#include "engine/bots/instinct/instinct.h"
#include "engine/bots/search/imagination.h"

/* As play_out(), but from `move` on, and for its mover. */
int look_ahead(Game *game, const Imagination *imagination, const Style styles[], uint64_t seed,
               Move move, Forecast *forecast);

#endif
