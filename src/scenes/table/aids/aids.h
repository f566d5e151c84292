/* Private aids at the table, each worked out from one player's View alone. */
#ifndef SRC_SCENES_TABLE_AIDS_AIDS_H
#define SRC_SCENES_TABLE_AIDS_AIDS_H

#include "src/shell/shell.h"
#include "ui/table/board.h"

typedef struct Aids Aids;
typedef struct TableScene TableScene;

Aids *aids_open(void);
void aids_close(Aids *aids);

/* True if it has used the intent up. */
bool aids_input(Shell *shell, TableScene *table, const Intent *intent);
void aids_update(Shell *shell, TableScene *table);

/* Draws over the board, and may set board->aid, which the inspector adds to its explanation. */
void aids_draw(Shell *shell, const TableScene *table, Board *board);

#endif
