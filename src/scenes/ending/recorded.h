/* What the players of a finished game are called. */
#ifndef SRC_SCENES_ENDING_RECORDED_H
#define SRC_SCENES_ENDING_RECORDED_H

#include "engine/record/record.h"
#include "ui/core/ui.h"

const char *recorded_name(const Ui *ui, const Record *record, Seat seat);
void draw_recorded_face(Ui *ui, const Record *record, Seat seat, Rect square);

/* "Ann, Bo and Cy". The set must not be empty. */
const char *recorded_names(Ui *ui, const Record *record, SeatSet seats);

#endif
