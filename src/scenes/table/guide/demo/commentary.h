/* The demo at the table: its captions, and the offer of a seat. */
#ifndef SRC_SCENES_TABLE_GUIDE_DEMO_COMMENTARY_H
#define SRC_SCENES_TABLE_GUIDE_DEMO_COMMENTARY_H

#include "src/scenes/table/guide/demo/captions.h"
#include "src/scenes/table/guide/voice.h"

typedef struct {
    Caption caption;
    float age;         /* of the caption, in game seconds */
    unsigned revision; /* of the game when it came */
} Commentary;

bool commentary_input(Shell *shell, TableScene *table, const Intent *intent);
void commentary_notice(Shell *shell, TableScene *table, const Event *event);

/* False while the bots must wait for the caption to be read. */
bool commentary_update(Shell *shell, TableScene *table, float seconds);

void commentary_draw(Shell *shell, const TableScene *table, Board *board);

#endif
