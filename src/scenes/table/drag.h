/* Dragging a card to a slot, a scoundrel to a crew space, or an ability to its target. The press
 * does just what a click does, and the release stands in for the second click. */
#ifndef SRC_SCENES_TABLE_DRAG_H
#define SRC_SCENES_TABLE_DRAG_H

#include "ui/table/board.h"

typedef struct {
    HotspotId from; /* NO_HOTSPOT while the button is up */
    Point start;
    bool was_selected; /* before this press */
    bool moved;        /* further than a hand shakes in a click */
} Drag;

void drag_follow(Drag *drag, Point pointer);

/* Draws what is being dragged, at the pointer. False if nothing is. */
bool drag_draw(const Drag *drag, Board *board);

#endif
