/* Explanations that stand beside what they explain. */
#include "ui/widgets/widgets.h"

enum { TIP_WIDTH = 430, TIP_PADDING = 18, TIP_TITLE = 36 };

void draw_tip(Ui *ui, Rect anchor, const char *title, const char *body, const char *warning)
{
    const float width = TIP_WIDTH - 2 * TIP_PADDING;
    TextStyle style = {.size = 23, .colour = WHITE, .align = ALIGN_LEFT};
    float title_h = title ? TIP_TITLE : 0;
    float body_h = body ? typeset_height(&ui->type, width, body, style) + 2 : 0;
    float warning_h = warning ? typeset_height(&ui->type, width, warning, style) + 6 : 0;
    Rect tip = place_popup(ui, anchor, TIP_WIDTH, title_h + body_h + warning_h + 2 * TIP_PADDING);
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
