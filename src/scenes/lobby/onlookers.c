#include "src/scenes/lobby/lobby.h"

enum { EYE = 44, LABEL_WIDTH = 130, WIDEST_CHIP = 190, CHIP_GAP = 8, CHIP_PADDING = 8 };

static void draw_chip(Ui *ui, PersonId person, const char *name, Rect chip)
{
    draw_plate(ui->canvas, chip, chip.h / 2, DUSK);
    draw_text(ui, rect_inset(chip, CHIP_PADDING, 0), name, .size = 26, .colour = WHITE);
    if (hotspots_add(&ui->hotspots, HOTSPOT(LOBBY_ONLOOKER, person, 0), chip, ROLE_CHOICE)) {
        draw_focus(ui, chip, chip.h / 2);
        ui->tooltip = (Tooltip){chip, say(ui, "lobby.send_away", name)};
    }
}

void onlookers_draw(Shell *shell, Rect row)
{
    Ui *ui = shell->ui;
    Audience audience = client_audience(shell->room);
    int count = at_most(MAX_ONLOOKERS, audience.count);

    draw_box(ui->canvas, row, row.h / 2, colour_faded(NIGHT, 0.9F));
    row = rect_inset(row, LOBBY_PADDING, 4);
    if (count == 0) {
        draw_text(ui, row, say(ui, "lobby.no_onlookers", numeral(ui, MAX_ONLOOKERS)), .size = 25,
                  .colour = MIST);
        return;
    }
    draw_picture(ui->canvas, "pieces/eye", rect_fitted(cut_left(&row, EYE, CHIP_GAP), 1));
    if (count <= MAX_ONLOOKERS / 2) {
        draw_text(ui, cut_left(&row, LABEL_WIDTH, CHIP_GAP), say(ui, "lobby.onlookers"), .size = 26,
                  .colour = MIST, .align = ALIGN_LEFT);
    }
    row.w = fminf(row.w, count * (WIDEST_CHIP + CHIP_GAP));
    for (int i = 0; i < count; i++) {
        draw_chip(ui, audience.people[i], audience.names[i], rect_column(row, i, count, CHIP_GAP));
    }
}
