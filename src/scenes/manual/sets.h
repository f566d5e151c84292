/* The scenery that the films are played in front of. */
#ifndef SRC_SCENES_MANUAL_SETS_H
#define SRC_SCENES_MANUAL_SETS_H

#include "src/scenes/manual/topic.h"
#include "ui/table/layout.h"

/* The top of the wooden shelf in SET_LOCATIONS. */
enum { SHELF_Y = 392 };

void draw_film_set(const Shot *shot, FilmSet set);

/* Has every set made ahead of need, for a film in this frame. */
void prepare_film_sets(Ui *ui, Rect frame);

/* Where a safe stands in SET_LOCATIONS. */
Rect town_space_rect(int space);

/* The table's layout, with its town where SET_STREET has it. */
TableLayout street_layout(void);

/* Where anything else is in SET_STREET, given its place in art/town/README.md. */
Rect street_rect(float x, float y, float w, float h);

#endif
