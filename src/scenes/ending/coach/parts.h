/* What the parts of the coach's page share. */
#ifndef SRC_SCENES_ENDING_COACH_PARTS_H
#define SRC_SCENES_ENDING_COACH_PARTS_H

#include "src/scenes/ending/coach/words.h"
#include "src/scenes/ending/recap/recap.h"

enum { ANNOTATIONS = 1 + MAX_FAULTS };

Rgba grade_colour(Grade grade);

/* A disc with the sign that chess players use: ! or ?! or ? or ??. */
void draw_grade_badge(Ui *ui, Grade grade, Rect square);

/* Whether the pointer or the focus is on an annotation's card, or on its badge in the chart. */
static inline bool annotation_is_hot(const Ui *ui, int index)
{
    return hotspot_kind(ui->hotspots.hot) == RECAP_ANNOTATION &&
           hotspot_first(ui->hotspots.hot) == index;
}

void draw_annotation(Ui *ui, const Coaching *coaching, int index, Rect card);
void draw_chances(Ui *ui, const Recap *recap, Rect room);

#endif
