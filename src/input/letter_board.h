/* A keyboard on the screen, for typing with a pad or a finger. */
#ifndef SRC_INPUT_LETTER_BOARD_H
#define SRC_INPUT_LETTER_BOARD_H

#include "src/input/intent.h"
#include "ui/core/ui.h"

typedef struct {
    Rect field;     /* what is being typed in, which the board keeps clear of */
    HotspotId from; /* where the focus was before */
    bool lower_case;
} LetterBoard;

/* Draws it over the scene, whose hotspots it takes away. */
void letter_board_draw(const LetterBoard *board, Ui *ui);

/* Turns the choice of one of its keys into what a real keyboard would have sent. */
void letter_board_translate(LetterBoard *board, Intent *intent);

#endif
