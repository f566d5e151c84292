/* Draws a saved game, from what the whole room could see when it was saved. */
#ifndef SRC_SCENES_SAVES_PREVIEW_H
#define SRC_SCENES_SAVES_PREVIEW_H

#include "src/store/saves.h"
#include "ui/core/ui.h"

const char *save_title(Ui *ui, const Save *save);

/* How far an unfinished game has got: "Day 2, turn 3". */
const char *game_progress(Ui *ui, const Table *table);

/* Each takes a save that has been opened. */
void draw_save_row(Ui *ui, const Save *save, Rect row, bool selected);
void draw_save_preview(Ui *ui, const Save *save, Rect room);

#endif
