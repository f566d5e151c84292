/* The box in which a line of text is typed. Scenes use it through src/shell/typing.h. */
#ifndef UI_WIDGETS_FIELD_H
#define UI_WIDGETS_FIELD_H

#include "ui/core/ui.h"
#include "ui/text/line_edit.h"

typedef struct {
    const char *text;        /* shown while nobody types in it */
    const char *placeholder; /* shown faintly instead of an empty `text` */
    float size;
    Align align;
} Field;

void draw_field(Ui *ui, HotspotId id, Rect rect, Field field);

/* The field while it is typed in. What is being composed is underlined, and a line that outgrows
 * the box slides to keep the caret in view. */
void draw_open_field(Ui *ui, HotspotId id, Rect rect, Field field, const LineEdit *edit);

/* Puts the caret under the pointer. */
void field_point(Ui *ui, Rect rect, Field field, LineEdit *edit);

#endif
