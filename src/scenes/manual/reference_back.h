/* The back of the reference card: how to read a small card, and the deck cycle. */
#ifndef SRC_SCENES_MANUAL_REFERENCE_BACK_H
#define SRC_SCENES_MANUAL_REFERENCE_BACK_H

#include "engine/cards/deck.h"
#include "ui/core/ui.h"

void draw_legend(Ui *ui, const Deck *deck, Rect column);
void draw_counting_cards(Ui *ui, Rect column);

#endif
