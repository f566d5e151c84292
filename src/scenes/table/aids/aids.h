/* Private aids at the table, each worked out from one player's View alone. */
#ifndef SRC_SCENES_TABLE_AIDS_AIDS_H
#define SRC_SCENES_TABLE_AIDS_AIDS_H

#include "src/app/app.h"
#include "ui/table/board.h"

typedef struct Aids Aids;
typedef struct TableScene TableScene;

Aids *aids_open(void);
void aids_close(Aids *aids);

/* True if it has used the intent up. */
bool aids_input(App *app, TableScene *table, const Intent *intent);
void aids_update(App *app, TableScene *table);

/* Draws over the board, and may set board->aid, which the inspector adds to its explanation. */
void aids_draw(App *app, const TableScene *table, Board *board);

#endif
