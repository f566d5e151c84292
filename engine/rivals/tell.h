/* A tell is a rival's own act, made from their own card and dice as the card goes down. */
#ifndef ENGINE_RIVALS_TELL_H
#define ENGINE_RIVALS_TELL_H

#include "engine/rivals/rival.h"

/* For the move with this number. They are not the dice that chose it, so a tell sways no choice. */
Rng tell_dice(uint64_t seed, int move_number);

/* The move, with the rival's tell if it puts down a card and the dice say so. For NULL, a bot who
 * is no rival, it is the move as it was. */
Move with_tell(const Rival *rival, const Table *table, const Deck *deck, Move move, Rng dice);

/* The chance that this turn's card is a bluff, for somebody who knows the tell of its player and
 * would otherwise put it at `prior`. */
float tell_bluff_chance(const Tell *tell, const Table *table, float prior);

#endif
