/* What the game's own fonts can draw. The simulator opens no font, so their script lists it. */
#ifndef SRC_SIM_COVERAGE_H
#define SRC_SIM_COVERAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/cards/deck.h"

bool fonts_cover(uint32_t character);

/* Prints a line on stderr for each card that has characters which they lack, in any language. */
void warn_of_boxes(const Deck *deck);

#endif
