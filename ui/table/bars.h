/* The words on the table: the prompt, the log and the leaders' talk. */
#ifndef UI_TABLE_BARS_H
#define UI_TABLE_BARS_H

#include "ui/table/board.h"

/* board->prompt, in the room that the buttons have left. */
void draw_prompt(Board *board);

/* "took $2 from you", and "Ruby Calloway took $2 from you!" */
const char *blow_deed(const Board *board, const Blow *blow);
const char *tell_blow(const Board *board, const Blow *blow);

/* What the line's actor did, to follow their name. */
const char *tell_line(const Board *board, const LogLine *line);

/* What else a doubt of this turn's card would set off or hinder, or NULL. In parts/doubt.c. */
const char *tell_caution(const Board *board);

/* The last turns, beside the claim until a card is down; and the log, if the column has room. In
 * parts/recent.c. */
void draw_recent_log(Board *board);

void draw_speech(Board *board, Seat seat, const char *words);

#endif
