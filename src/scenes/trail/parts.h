/* What the trail's screens share. A stop's name, story and landmark are found by its id. */
#ifndef SRC_SCENES_TRAIL_PARTS_H
#define SRC_SCENES_TRAIL_PARTS_H

#include "engine/trail/tally.h"
#include "src/client/progress.h"
#include "src/scenes/trail/trail_scenes.h"
#include "ui/widgets/widgets.h"

enum { MENU_ROW_H = 76, CLOSING_LINES = 2 };

/* The phrase "stop.ID.PART". */
const char *stop_words(Ui *ui, const char *id, const char *part);

/* What earns one of its stars. */
const char *goal_words(Ui *ui, const Stop *stop, int star);

/* The name of the stop's picture, or of a signpost if it has none. */
const char *landmark_picture(Ui *ui, const char *id);

/* The landmark in a round frame. */
void draw_vignette(Ui *ui, const char *id, Rect square);

void draw_star(Ui *ui, bool lit, Rect square);

typedef struct {
    HotspotId id;
    const char *label; /* the key of a phrase */
} MenuItem;

/* Buttons in the middle of a row. The first is the primary one. */
void draw_menu_row(Ui *ui, Rect row, const MenuItem items[], int count);

/* In dialogue.c. A piece of story is one phrase, with a line for each speech. A line that starts
 * "ID: " is said by that rival, or by the Traveler; any other is the narrator's. */
int dialogue_length(const char *dialogue);

/* Draws up to `rows` lines from `first`, which come in one by one as `age` goes up in seconds. */
void draw_dialogue(Ui *ui, const char *dialogue, int first, int rows, float age, Rect room);

#endif
