/* The leaders' table talk. It hears only the room's Events, so it can give nothing away. */
#ifndef SRC_SCENES_TABLE_TALK_H
#define SRC_SCENES_TABLE_TALK_H

#include "src/shell/shell.h"
#include "ui/cards/lines.h"

/* The speech bubble, and the talk that led up to it. */
typedef struct {
    Seat seat;
    char key[sizeof(LineKey)]; /* of the phrase */
    float seconds_left;
    Slot slot; /* for the phrase's blank */
    Banter banter;
    int heard; /* how many Events the banter has */
} Remark;

/* What is said at the Event with this index, if anything. */
LeaderLine talk_line(const Shell *shell, int index);

/* Puts that in the bubble. */
void talk_about(Shell *shell, Remark *remark, int index);

const char *remark_words(Ui *ui, const Remark *remark);

#endif
