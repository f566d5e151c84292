/* A word about the onlookers, on the shared screen. */
#ifndef SRC_SCENES_AUDIENCE_NOTE_H
#define SRC_SCENES_AUDIENCE_NOTE_H

#include "ui/core/ui.h"

/* On a plate in the middle of a row. Empty words draw nothing. */
void draw_audience_note(Ui *ui, Rect row, const char *words);

#endif
