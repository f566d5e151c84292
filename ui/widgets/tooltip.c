/* Explanations that stand beside what they explain. */
#include "ui/widgets/widgets.h"

enum { TIP_WIDTH = 430, TIP_PADDING = 18, TIP_TITLE = 36 };

Rect place_beside(const Ui *ui, Rect anchor, float w, float h)
{
    const float gap = 18;
    Rect screen = rect_inset(ui->canvas->screen, 10, 10);
    Rect box = rect_around(rect_centre(anchor), w, h);

    /* Choices stand in rows, so above or below hides fewer of them than to the side. */
    if (anchor.y - gap - h >= screen.y) {
        box.y = anchor.y - gap - h;
    } else if (h < 400 && rect_bottom(anchor) + gap + h <= rect_bottom(screen)) {
        box.y = rect_bottom(anchor) + gap;
    } else {
        box.x = anchor.x - gap - w >= screen.x ? anchor.x - gap - w : rect_right(anchor) + gap;
    }
    return rect_kept_in(box, screen);
}

void draw_tip(Ui *ui, Rect anchor, const char *title, const char *body, const char *warning)
{
    const float width = TIP_WIDTH - 2 * TIP_PADDING;
    TextStyle style = {.size = 23, .colour = WHITE, .align = ALIGN_LEFT};
    float title_h = title ? TIP_TITLE : 0;
    float body_h = body ? typeset_height(&ui->type, width, body, style) + 2 : 0;
    float warning_h = warning ? typeset_height(&ui->type, width, warning, style) + 6 : 0;
    Rect tip = place_beside(ui, anchor, TIP_WIDTH, title_h + body_h + warning_h + 2 * TIP_PADDING);
    Rect row = rect_in(tip, TIP_PADDING, TIP_PADDING, width, title_h);

    draw_panel(ui, tip);
    if (title) {
        draw_text(ui, row, title, .size = 26, .colour = GOLD, .align = ALIGN_LEFT);
    }
    if (body) {
        typeset_paragraph(&ui->type, rect_in(row, 0, title_h, width, body_h), body, style);
    }
    if (warning) {
        style.colour = CORAL;
        typeset_paragraph(&ui->type, rect_in(row, 0, title_h + body_h, width, warning_h), warning,
                          style);
    }
}
