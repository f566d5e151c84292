#include "ui/widgets/field.h"

#include "ui/widgets/widgets.h"

enum { RADIUS = 8, PADDING = 16, STROKE = 2 };

/* In ems. */
#define CARET_HEIGHT 1.15F
#define UNDERLINE_DROP 0.6F

/* The line as it is shown, with what is being composed, and where it lies. */
typedef struct {
    const char *text;
    float left;
    float caret; /* from `left` */
} Shown;

static float offset_in(Ui *ui, Field field, const char *text, size_t at)
{
    return fonts_offset(ui->type.fonts, FONT_BODY, text, at) * field.size;
}

static Shown lay_out(Ui *ui, Rect rect, Field field, const LineEdit *edit)
{
    Rect room = rect_inset(rect, PADDING, 0);
    const char *text = format(ui, "%.*s%s%s", (int)edit->caret, edit->text, edit->composing,
                              edit->text + edit->caret);
    float spare = room.w - offset_in(ui, field, text, strlen(text));
    float caret = offset_in(ui, field, text, edit->caret + edit->composing_caret);
    float indent = field.align == ALIGN_CENTRE ? fmaxf(spare / 2, 0) : 0;

    return (Shown){text, room.x + fminf(indent, room.w - caret), caret};
}

void draw_field(Ui *ui, HotspotId id, Rect rect, Field field)
{
    bool empty = !*field.text && field.placeholder;

    draw_plate(ui->canvas, rect, RADIUS, PAPER);
    if (hotspots_add(&ui->hotspots, id, rect, ROLE_CHOICE)) {
        draw_focus(ui, rect, RADIUS);
    }
    draw_text(ui, rect_inset(rect, PADDING, 0), empty ? field.placeholder : field.text,
              .size = field.size, .colour = empty ? FADED_INK : INK, .align = field.align);
}

void draw_open_field(Ui *ui, HotspotId id, Rect rect, Field field, const LineEdit *edit)
{
    Shown shown = lay_out(ui, rect, field, edit);
    TextStyle style = {.size = field.size, .colour = INK, .align = ALIGN_LEFT};
    float middle = rect_centre(rect).y, width = typeset_width(&ui->type, shown.text, style);
    float from = offset_in(ui, field, shown.text, edit->caret);
    float to = offset_in(ui, field, shown.text, edit->caret + strlen(edit->composing));

    draw_plate(ui->canvas, rect, RADIUS, WHITE);
    hotspots_add(&ui->hotspots, id, rect, ROLE_CHOICE);
    draw_focus(ui, rect, RADIUS);

    Placement outside = canvas_clip(ui->canvas, rect_inset(rect, PADDING - 2 * STROKE, 0));
    typeset_line(&ui->type, (Rect){shown.left, rect.y, width, rect.h}, shown.text, style);
    if (*edit->composing) {
        Rect underline = {shown.left + from, middle + field.size * UNDERLINE_DROP, to - from,
                          STROKE};
        canvas_fill(ui->canvas, underline, INK);
    }
    Point caret = {shown.left + shown.caret, middle};
    canvas_fill(ui->canvas, rect_around(caret, STROKE, field.size * CARET_HEIGHT), RUST);
    ui->canvas->place = outside;
}

void field_point(Ui *ui, Rect rect, Field field, LineEdit *edit)
{
    float along = ui->hotspots.pointer.x - lay_out(ui, rect, field, edit).left;

    line_edit_point(edit, ui->type.fonts, along / field.size);
}
