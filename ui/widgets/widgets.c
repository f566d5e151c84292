#include "ui/widgets/widgets.h"

#define SHADOW 0x00000088U

enum { TIP_WIDTH = 430, TIP_PADDING = 18, TIP_TITLE = 36 };

void draw_focus(Ui *ui, Rect rect, float radius)
{
    draw_ring(ui->canvas, rect_inset(rect, -6, -6), radius + 6, 7, INK);
    draw_ring(ui->canvas, rect_inset(rect, -4.5F, -4.5F), radius + 4.5F, 4, WHITE);
}

float draw_key(Ui *ui, Rect room, const char *key)
{
    float width = fmaxf(typeset_width(&ui->type, key, (TextStyle){.size = 20}) + 18, 32);
    Rect cap = {rect_right(room) - width, rect_centre(room).y - 16, width, 32};

    draw_plate(ui->canvas, cap, 7, OLD_PAPER);
    draw_box(ui->canvas, rect_in(cap, 2.5F, 2.5F, width - 5, 24), 5, WHITE);
    draw_text(ui, rect_in(cap, 0, 2, width, 25), key, .size = 20, .colour = INK);
    return width;
}

static void draw_button_face(Ui *ui, Rect rect, Rgba face, Rgba trim)
{
    Canvas *canvas = ui->canvas;

    draw_box(canvas, rect_moved(rect, 0, 4), 12, SHADOW);
    draw_plate(canvas, rect, 12, colour_mix(face, INK, 0.35F));
    draw_box(canvas, rect_in(rect, 2.5F, 2.5F, rect.w - 5, rect.h - 9), 10, face);
    draw_ring(canvas, rect_in(rect, 6, 6, rect.w - 12, rect.h - 15), 7, 1.5F, trim);
}

static void draw_button_label(Ui *ui, Rect rect, Button button, Rgba ink)
{
    Rect room = rect_in(rect, 12, 0, rect.w - 24, rect.h - 3);

    if (button.key) {
        room.w -= draw_key(ui, room, button.key) + 6;
    }
    if (button.icon) {
        float side = fminf(rect.h - 22, 36);
        Point at = rect_centre(room);
        if (button.label) {
            at.x = room.x + side / 2 + 4;
            room = rect_in(room, side + 8, 0, room.w - side - 8, room.h);
        }
        draw_picture_tinted(ui->canvas, format(ui, "pieces/icon-%s", button.icon),
                            rect_around(at, side, side), ink);
    }
    if (button.label) {
        draw_text(ui, room, button.label, .size = button.size > 0 ? button.size : 28,
                  .colour = ink);
    }
}

bool draw_button(Ui *ui, SpotId id, Rect rect, Button button)
{
    SpotRole role = button.why ? ROLE_BARRED : ROLE_CHOICE;
    if (button.aside) {
        role = button.why ? ROLE_INFO : ROLE_ASIDE;
    }
    bool hot = spots_add(&ui->spots, id, rect, role);
    bool brass = button.primary && !button.why;
    Rgba face = brass ? 0xF0BE52FF : 0x5B3423FF, ink = brass ? INK : WHITE;

    if (button.why) {
        face = 0x352A2EFF;
        ink = 0xB0A49AFF;
    } else if (hot) {
        face = colour_mix(face, brass ? WHITE : BRASS, 0.2F);
    }
    typeset_cover(&ui->type, rect);
    draw_button_face(ui, rect, face, colour_mix(face, brass ? RUST : BRASS, 0.5F));
    draw_button_label(ui, rect, button, ink);
    if (hot) {
        draw_focus(ui, rect, 12);
    }
    if (hot && button.why) {
        ui->hint = (Hint){rect, button.why};
    }
    return hot;
}

void draw_stepper(Ui *ui, int kind, int which, Rect rect, const char *value)
{
    draw_plate(ui->canvas, rect_inset(rect, rect.h / 2, 2), 6, PAPER);
    draw_text(ui, rect_inset(rect, rect.h + 6, 0), value, .size = 28, .colour = INK);
    button(ui, SPOT(kind, which, 0), rect_in(rect, 0, 0, rect.h, rect.h), .icon = "left");
    button(ui, SPOT(kind, which, 1), rect_in(rect, rect.w - rect.h, 0, rect.h, rect.h),
           .icon = "right");
}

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
    ui->spots.count = 0;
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
