/* What board.c and the parts of the table ask of one another. */
#ifndef UI_TABLE_PARTS_PARTS_H
#define UI_TABLE_PARTS_PARTS_H

#include "ui/table/board.h"

/* Lists a hotspot, and lights it if it is a legal choice. Call it before drawing what lies there.
 */
void board_hotspot(Board *board, HotspotId id, Rect rect);

bool board_allows(const Board *board, HotspotId id);

/* A scoundrel in a crew, in the style of its owner's panel. */
void draw_crew_member(Board *board, Seat seat, Scoundrel scoundrel, Rect rect);

void draw_scenery(Board *board);
void draw_town(Board *board);
void draw_sheet(Board *board);
void draw_rival(Board *board, Seat seat);
void draw_tray(Board *board);

/* What the sheet and a rival's panel have in common, in seat.c. */
void draw_crew(Board *board, Seat seat);
void draw_slots(Board *board, Seat seat);
void draw_held_safes(Board *board, Seat seat);
void draw_henchmen(Board *board, Seat seat);
void draw_counter(Board *board, HotspotId id, Rect rect, const char *picture, const char *count);
void draw_tech_counter(Board *board, Seat seat);
void draw_doubt_button(Board *board, Seat seat);
void draw_chain_number(Board *board, Seat seat, int source, Rect rect);

#endif
