/* What cannot be chosen: panels, dialogs, bars, tags, labels and backdrops. */
#include "ui/text/utf8.h"
#include "ui/widgets/widgets.h"

static void draw_framed(Ui *ui, Rect rect, Rgba face, Rgba trim)
{
    typeset_cover(&ui->type, rect_inset(rect, -8, -8));
    draw_glow(ui->canvas, rect, 16, 12, SHADOW);
    draw_plate(ui->canvas, rect, 16, face);
    draw_ring(ui->canvas, rect_inset(rect, 6, 6), 11, 2, trim);
}

void draw_panel(Ui *ui, Rect rect)
{
    draw_framed(ui, rect, NIGHT, BRASS);
}

void draw_paper(Ui *ui, Rect rect)
{
    draw_framed(ui, rect, PAPER, 0xB8975EFF);
}

void draw_veil(Ui *ui)
{
    canvas_fill(ui->canvas, ui->canvas->screen, 0x140C1AB4);
    typeset_cover(&ui->type, ui->canvas->screen);
    hotspots_clear(&ui->hotspots);
}

Rect draw_set(Ui *ui, const char *backdrop)
{
    draw_backdrop(ui->canvas, backdrop);
    return rect_around(rect_centre(ui->canvas->screen), CANVAS_MIN_W, CANVAS_MIN_H);
}

void draw_heading(Ui *ui, Rect rect, const char *text, float size)
{
    draw_text(ui, rect, text, .size = size, .colour = GOLD, .font = FONT_SIGN, .outlined = true);
}

Rect draw_dialog(Ui *ui, float w, float h, const char *heading)
{
    Rect panel = rect_around(rect_centre(ui->canvas->screen), w, h);
    Rect jewel = rect_around((Point){rect_centre(panel).x, panel.y + 100}, 26, 26);

    draw_veil(ui);
    draw_panel(ui, panel);
    draw_heading(ui, rect_in(panel, 30, 22, w - 60, 64), heading, 48);
    canvas_fill(ui->canvas, rect_in(panel, 60, 99, w - 120, 2), colour_faded(BRASS, 0.5F));
    draw_picture(ui->canvas, "pieces/star", jewel);
    return rect_in(panel, 40, 128, w - 80, h - 160);
}

void draw_share_bar(Ui *ui, Rect bar, int part, int whole, Rgba ground, Rgba colour)
{
    Rect filled = rect_inset(bar, 3, 3);

    draw_plate(ui->canvas, bar, 5, ground);
    filled.w *= clamp((float)part / at_least(1, whole), 0, 1);
    canvas_fill(ui->canvas, filled, colour);
}

void draw_tag(Ui *ui, Rect rect, const char *text, Rgba colour)
{
    draw_plate(ui->canvas, rect, 8, colour);
    draw_text(ui, rect_inset(rect, 5, 0), text, .size = fmaxf(rect.h * 0.64F, MIN_TEXT_SIZE),
              .colour = INK);
}

static const char *shortened(Ui *ui, const char *text, TextStyle style, float width)
{
    char kept[256];

    if (typeset_width(&ui->type, text, style) <= width) {
        return text;
    }
    SDL_utf8strlcpy(kept, text, sizeof kept);
    while (kept[0] && typeset_width(&ui->type, kept, style) + style.size > width) {
        utf8_remove_last(kept);
    }
    return format(ui, "%s…", kept);
}

void draw_clipped_line(Ui *ui, Rect row, const char *text, TextStyle style)
{
    TextStyle smallest = typeset_smallest(&ui->type, style);

    typeset_line(&ui->type, row, shortened(ui, text, smallest, row.w * 1.12F), style);
}
