/* The dice that a bot is handed for one decision. */
#ifndef ENGINE_BOTS_DICE_H
#define ENGINE_BOTS_DICE_H

#include "engine/base/rng.h"

/* The same seed and move number always give the same dice, so a resumed game goes on as it would
 * have. The only way back from the dice to the seed, and so to every secret, is to try seeds one by
 * one: out of reach for 64 random bits, but quick for a small number that somebody typed. */
Rng bot_dice(uint64_t seed, int move_number);

#endif
