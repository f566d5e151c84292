/* What the inspector says about each thing on the table. */
#ifndef UI_TABLE_TOOLTIPS_H
#define UI_TABLE_TOOLTIPS_H

#include "ui/table/board.h"

typedef struct {
    const char *title, *body;
} Tip;

/* With no title, for a hotspot that needs none. */
Tip tip_for(const Board *board, HotspotId id);

#endif
