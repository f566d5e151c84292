/* The aids that answer to pointing. Each draws from the board's View, or odds made from it. */
#ifndef SRC_SCENES_TABLE_AIDS_NOTES_H
#define SRC_SCENES_TABLE_AIDS_NOTES_H

#include "engine/odds/card_count.h"
#include "ui/table/board.h"

/* Lights the crew that an empty slot would fire, and lists them for the inspector. */
void note_slot(Board *board, Seat seat, Slot slot);

/* Lists what an unseen safe may hold, likewise. */
void note_safe(Board *board, SafeId safe);

/* Draws a panel, clear of the inspector's tip for the hotspot. */
void note_cards(Board *board, const Hotspot *hotspot, const CardOdds *odds);

#endif
