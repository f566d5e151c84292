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

/* The hint's button. A hint takes the place of board->prompt. */
void aids_draw_hint(Shell *shell, const TableScene *table, Board *board);

/* About the hot hotspot. It may set board->aid, which the inspector adds to its explanation. */
void aids_draw_note(Shell *shell, Board *board);

#endif
