/* What the screens after a game have in common. */
#ifndef SRC_SCENES_PAGER_H
#define SRC_SCENES_PAGER_H

#include "engine/record/record.h"
#include "src/game/games.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

/* As player_name(), for a seat of a recorded game. */
const char *recorded_name(Ui *ui, const Record *record, Seat seat);

/* "Ann, Bo and Cy". The set must not be empty. */
const char *recorded_names(Ui *ui, const Record *record, SeatSet seats);

/* "Day 2, turn 3", for a turn counted from 0 over the whole game. */
const char *turn_label(Ui *ui, int player_count, int turn);

/* Cell `index` of `count` that stand side by side, `pitch` apart, in the middle of `row`. */
Rect centred_cell(Rect row, int index, int count, float pitch, float w);

/* A word or two in dark ink on a coloured lozenge. */
void draw_tag(Ui *ui, Rect rect, const char *text, Rgba colour);

/* A long list, shown a page at a time. */
typedef struct {
    int page;
    int count; /* of all the items */
    int per_page;
} Pager;

/* The items on the page are from pager_first() up to, and without, pager_end(). */
int pager_first(const Pager *pager);
int pager_end(const Pager *pager);

/* Turns the page for the wheel, or for an arrow of the stepper `kind`. True if it did. */
bool pager_input(Pager *pager, int kind, const Intent *intent);

/* Draws nothing if there is only one page. */
void draw_pager(Ui *ui, const Pager *pager, int kind, Rect rect);

#endif
