/* The voice beside the table: the tutorial's steps, one-time tips, or the demo's captions. */
#ifndef SRC_SCENES_TABLE_GUIDE_GUIDE_H
#define SRC_SCENES_TABLE_GUIDE_GUIDE_H

#include "src/shell/shell.h"
#include "ui/table/board.h"

typedef struct Guide Guide;
typedef struct TableScene TableScene;

Guide *guide_open(Shell *shell);
void guide_close(Guide *guide);

/* True if it has used the intent up. */
bool guide_input(Shell *shell, TableScene *table, const Intent *intent);

/* False while the table must wait for it. */
bool guide_update(Shell *shell, TableScene *table, float seconds);

/* Hears of each Event as the table shows it. */
void guide_notice(Shell *shell, TableScene *table, const Event *event);

/* Takes away the offers that it does not want chosen. */
void guide_narrow(const Shell *shell, const TableScene *table, Offers *offers);

void guide_draw(Shell *shell, const TableScene *table, Board *board);

#endif
