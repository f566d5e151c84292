/* The picture of how a new hand is drawn, from which a doubt can be reasoned. */
#ifndef UI_CARDS_DECK_CYCLE_H
#define UI_CARDS_DECK_CYCLE_H

#include "engine/base/types.h"
#include "ui/core/ui.h"

enum { DECK_CYCLE_W = 760, DECK_CYCLE_H = 440 };

/* In ink, for paper, in the middle of `room`. `played` is yesterday's four cards. */
void draw_deck_cycle(Ui *ui, int suit, CardSet played, Rect room);

#endif
