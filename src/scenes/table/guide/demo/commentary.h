/* The demo: bots play under captions, until a passer-by takes a seat. */
#ifndef SRC_SCENES_TABLE_GUIDE_DEMO_COMMENTARY_H
#define SRC_SCENES_TABLE_GUIDE_DEMO_COMMENTARY_H

#include "src/scenes/table/guide/demo/captions.h"
#include "src/scenes/table/guide/voice.h"

/* Left alone for this long, a passer-by's seat goes back to a bot. */
#define GUEST_IDLE_SECONDS 120.0F

typedef struct {
    Caption caption;
    float age;         /* of the caption, in game seconds */
    unsigned revision; /* of the session when it came */
} Commentary;

bool demo_input(App *app, TableScene *table, const Intent *intent);
void demo_notice(App *app, TableScene *table, const Event *event);

/* False while the bots must wait for the caption to be read. */
bool demo_update(App *app, TableScene *table, float seconds);

void demo_draw(App *app, const TableScene *table, Board *board);

#endif
