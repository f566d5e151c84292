#include "src/scenes/ending/keepsakes.h"

#include "src/scenes/front/front.h"

enum { MARGIN = 14, STRIP_H = 56, CORNER_W = 440, RESULT_W = 260, GAP = 12 };

Keepsakes keepsakes_of(const Shell *shell)
{
    return (Keepsakes){room_code(shell->room)};
}

void keepsakes_input(Shell *shell, const Keepsakes *keepsakes, const Intent *intent)
{
    Date date;
    const Profile *daily = room_daily_try(shell->room, &date);

    if (intent->hotspot == KEEPSAKE_EARNED) {
        scene_push(shell, &EARNED_SCENE);
    } else if (intent->hotspot == KEEPSAKE_CODE) {
        toast_copy(&shell->toast, keepsakes->code.text);
    } else if (intent->hotspot == KEEPSAKE_RESULT) {
        daily_copy_result(shell, daily, date);
    }
}

static void draw_earned(Shell *shell, Rect rect)
{
    Ui *ui = shell->ui;
    const Earnings *earnings = room_earnings(shell->room);
    int count = 0, cosmetics = 0, first = 0;

    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        uint32_t achievements = earnings->seats[seat].achievements;

        count += count_bits(achievements);
        cosmetics += count_bits(earnings->seats[seat].cosmetics);
        first = achievements ? lowest_bit(achievements) : first;
    }
    if (count + cosmetics == 0) {
        return;
    }
    draw_glow(ui->canvas, rect, 12, 22, GOLD);
    if (button(ui, KEEPSAKE_EARNED, rect, .primary = true) && count == 1) {
        ui->tooltip = (Tooltip){rect, achievement_deed(ui, first)};
    }
    rect = rect_inset(rect, GAP, 0);
    draw_picture(ui->canvas, "pieces/rosette",
                 rect_in(cut_left(&rect, STRIP_H, GAP), 0, -6, STRIP_H, 76));
    draw_text(ui, rect_moved(rect, 0, -2),
              count == 0   ? say(ui, "earned.look")
              : count == 1 ? say(ui, "earned.one", achievement_name(ui, first))
                           : say(ui, "earned.many", numeral(ui, count)),
              .size = 28, .colour = INK);
}

void keepsakes_draw(Shell *shell, const Keepsakes *keepsakes, Rect area)
{
    Ui *ui = shell->ui;
    Rect strip = rect_in(area, MARGIN, MARGIN / 2.0F, area.w - 2 * MARGIN, STRIP_H);
    const char *label = say(ui, "code.label", keepsakes->code.text);
    Rect code =
        cut_right(&strip, typeset_width(&ui->type, label, (TextStyle){.size = 24}) + 4 * GAP, GAP);

    draw_earned(shell, cut_left(&strip, CORNER_W, GAP));
    if (button(ui, KEEPSAKE_CODE, code, .label = label, .size = 24)) {
        ui->tooltip = (Tooltip){code, say(ui, "code.hint")};
    }
    if (room_daily_try(shell->room, &(Date){0})) {
        button(ui, KEEPSAKE_RESULT, cut_right(&strip, RESULT_W, GAP),
               .label = say(ui, "daily.copy"), .size = 26, .primary = true);
    }
}
