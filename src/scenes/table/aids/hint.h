/* What the master bot would do in a person's place, knowing only what they know. */
#ifndef SRC_SCENES_TABLE_AIDS_HINT_H
#define SRC_SCENES_TABLE_AIDS_HINT_H

#include "src/shell/shell.h"
#include "ui/table/board.h"

/* Zeroed, nobody has asked. */
typedef struct {
    bool asked;
    Seat seat;
    unsigned revision; /* of the game that it is for */
    bool ready;
    Move move;
} Advice;

/* The seats at this screen that the game is waiting for. */
SeatSet hint_seats(const Shell *shell);

/* Sets the bot thinking for one of hint_seats(). Asked again, it puts the hint away. */
void hint_ask(Advice *advice, Shell *shell, Seat seat);

void hint_update(Advice *advice, Shell *shell);

/* Says it in the prompt and points at what to pick, if the board's View is the asker's own. */
void hint_draw(const Advice *advice, const Shell *shell, Board *board);

#endif
