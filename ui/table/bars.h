/* The words on the table: the prompt, the log and the leaders' talk. */
#ifndef UI_TABLE_BARS_H
#define UI_TABLE_BARS_H

#include "ui/table/board.h"

/* Who acts, and what they do or can do. `urgent` is for when it waits on somebody at the screen. */
void draw_prompt(Board *board, Seat seat, const char *text, bool urgent);

/* One line of the log: a player's name in their colour, then what they did. */
void draw_log_line(Ui *ui, Rect row, int suit, const char *name, const char *deed, float size);

void draw_speech(Board *board, Seat seat, const char *words);

#endif
