/* What can be chosen: buttons and steppers. */
#include "ui/widgets/widgets.h"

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

bool draw_button(Ui *ui, HotspotId id, Rect rect, Button button)
{
    HotspotRole role = button.why ? ROLE_BARRED : ROLE_CHOICE;
    if (button.aside) {
        role = button.why ? ROLE_INFO : ROLE_ASIDE;
    }
    bool hot = hotspots_add(&ui->hotspots, id, rect, role);
    bool brass = button.primary && !button.why;
    Rgba face = brass ? 0xF0BE52FF : 0x5B3423FF, ink = brass ? INK : WHITE;

    ui->hotspots.list[ui->hotspots.count - 1].repeats = button.repeats;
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
        ui->tooltip = (Tooltip){rect, button.why};
    }
    return hot;
}

void draw_stepper(Ui *ui, int kind, int which, Rect rect, const char *value)
{
    draw_plate(ui->canvas, rect_inset(rect, rect.h / 2, 2), 6, PAPER);
    draw_text(ui, rect_inset(rect, rect.h + 6, 0), value, .size = 28, .colour = INK);
    button(ui, HOTSPOT(kind, which, 0), rect_in(rect, 0, 0, rect.h, rect.h), .icon = "left",
           .repeats = true);
    button(ui, HOTSPOT(kind, which, 1), rect_in(rect, rect.w - rect.h, 0, rect.h, rect.h),
           .icon = "right", .repeats = true);
}
