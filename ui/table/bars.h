/* The words on the table: the prompt, the log and the leaders' talk. */
#ifndef UI_TABLE_BARS_H
#define UI_TABLE_BARS_H

#include "ui/table/board.h"

/* board->prompt, in the room that the buttons have left. */
void draw_prompt(Board *board);

/* A line that is cut short, with an ellipsis, if it cannot be made to fit. */
void draw_clipped_line(Ui *ui, Rect row, const char *text, TextStyle style);

/* "Ruby Calloway took $2 from you!" */
const char *tell_blow(const Board *board, const Blow *blow);

/* One line of the log: a player's name in their colour, then what they did. */
void draw_log_line(Ui *ui, Rect row, int suit, const char *name, const char *deed, float size);

void draw_speech(Board *board, Seat seat, const char *words);

#endif
