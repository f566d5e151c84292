/* Buttons, panels and the other furniture that every screen shares. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "ui/core/ui.h"

typedef struct {
    const char *label;
    const char *icon; /* a picture in art/pieces, without "icon-" */
    const char *key;  /* the key or pad button that does the same */
    const char *why;  /* if set, the button is barred, and this says why */
    bool primary;     /* the one that most people want */
    bool repeats;     /* as in Hotspot */
    bool aside;       /* see ROLE_ASIDE */
    float size;       /* of the label; 0 for the usual */
} Button;

/* button(ui, id, rect, .label = ..., .primary = true): true while it is the hot hotspot. */
#define button(ui, id, rect, ...) draw_button(ui, id, rect, (Button){__VA_ARGS__})
bool draw_button(Ui *ui, HotspotId id, Rect rect, Button button);

/* A value between two arrows, which are the hotspots HOTSPOT(kind, which, 0) and HOTSPOT(kind,
 * which, 1). */
void draw_stepper(Ui *ui, int kind, int which, Rect rect, const char *value);

/* -1 or 1, for either arrow of a stepper. */
static inline int stepper_step(HotspotId id)
{
    return hotspot_second(id) ? 1 : -1;
}

/* A key or pad button, with its right edge at that of `room`. Returns the width it took. */
float draw_key(Ui *ui, Rect room, const char *key);

/* A dark board with a brass line, over whatever was there. */
void draw_panel(Ui *ui, Rect rect);

/* A sheet of paper, likewise. */
void draw_paper(Ui *ui, Rect rect);

/* A bar that is `part` in `whole` full. */
void draw_share_bar(Ui *ui, Rect bar, int part, int whole, Rgba ground, Rgba colour);

/* A word or two in dark ink on a coloured lozenge. */
void draw_tag(Ui *ui, Rect rect, const char *text, Rgba colour);

/* Darkens the screen and takes its hotspots away, for something to be shown on top. */
void draw_veil(Ui *ui);

/* A veil, and a panel of this size with a heading. Returns the room under the heading. */
Rect draw_dialog(Ui *ui, float w, float h, const char *heading);

/* Draws a backdrop, and returns the 1920 x 1080 in its middle to lay a scene out in. */
Rect draw_set(Ui *ui, const char *backdrop);

void draw_heading(Ui *ui, Rect rect, const char *text, float size);

/* A line that is cut short, with an ellipsis, if it cannot be made to fit. */
void draw_clipped_line(Ui *ui, Rect row, const char *text, TextStyle style);

/* Lists a popup of this size, as near to `anchor` as it can be without covering a choice or
 * what is to be kept clear, and returns its place. */
Rect place_popup(Ui *ui, Rect anchor, float w, float h);

/* Whether there is any place for one that covers no choice. */
bool popup_fits(const Ui *ui, Rect anchor, float w, float h);

/* An explanation beside `anchor`. Any of the three texts may be NULL. */
void draw_tip(Ui *ui, Rect anchor, const char *title, const char *body, const char *warning);

/* The mark of the hot hotspot. */
void draw_focus(Ui *ui, Rect rect, float radius);

#endif
