/* What the small and the large card share. */
#ifndef UI_CARDS_LAYERS_H
#define UI_CARDS_LAYERS_H

#include "ui/cards/scoundrel.h"

/* The names of the two drawings. A home-made card without one borrows from the standard cast. */
const char *trait_picture(Ui *ui, const Trait *trait);
const char *job_picture(Ui *ui, const Job *job);

/* The colour of a job's sheet, dark enough to carry white text. */
Rgba job_colour(const Job *job);

/* A row of tech icons, leftwards from `first`. */
void draw_tech_icons(Ui *ui, Rect first, int count);

/* A tech icon on a tag, which reaches out to its left to say how many it stands for. */
void draw_icon_count(Ui *ui, Rect icon, const char *text);

#endif
