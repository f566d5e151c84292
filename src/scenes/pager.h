/* A long list, shown a page at a time. */
#ifndef SRC_SCENES_PAGER_H
#define SRC_SCENES_PAGER_H

#include "src/input/intent.h"
#include "ui/core/ui.h"

typedef struct {
    int page;
    int count; /* of all the items */
    int per_page;
} Pager;

int pager_pages(const Pager *pager);

/* The items on the page are from pager_first() up to, and without, pager_end(). */
int pager_first(const Pager *pager);
int pager_end(const Pager *pager);

/* One page on (1) or back (-1), and round at either end. */
void pager_step(Pager *pager, int step);

/* Turns the page for the wheel, or for an arrow of the stepper `kind`. True if it did. */
bool pager_input(Pager *pager, int kind, const Intent *intent);

/* As a stepper, unless there is only one page. */
void draw_pager(Ui *ui, const Pager *pager, int kind, int which, Rect rect);

/* Along the bottom of a dialog's `room`: the stepper `kind`, and the button `back`. */
void draw_paged_foot(Ui *ui, const Pager *pager, int kind, HotspotId back, Rect room);

#endif
