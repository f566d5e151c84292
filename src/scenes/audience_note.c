#include "src/scenes/audience_note.h"

#include "ui/widgets/widgets.h"

enum { EYE_W = 48, GAP = 14, PADDING = 22 };

void draw_audience_note(Ui *ui, Rect row, const char *words)
{
    if (!words[0]) {
        return;
    }
    TextStyle style = {.size = floorf(row.h * 0.58F), .colour = WHITE};
    float w = ceilf(typeset_width(&ui->type, words, style)) + EYE_W + 2 * (GAP + PADDING);
    Rect plate = rect_around(rect_centre(row), fminf(w, row.w), row.h);
    Rect room = rect_inset(plate, PADDING, 2);

    draw_plate(ui->canvas, plate, 14, NIGHT);
    draw_picture(ui->canvas, "pieces/eye", rect_fitted(cut_left(&room, EYE_W, GAP), 1));
    draw_clipped_line(ui, room, words, style);
}
