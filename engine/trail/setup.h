/* How a stop is dealt. It is apart from stop.h, which screens include, as it reaches the Game. */
#ifndef ENGINE_TRAIL_SETUP_H
#define ENGINE_TRAIL_SETUP_H

#include "engine/rules/game.h"
#include "engine/trail/stop.h"

/* It points into the stop, and goes with the stop's deck. A stop's own seed overrides `seed`. */
Setup stop_setup(const Stop *stop, uint64_t seed);

#endif
