/* A deal, as it is announced before it is dealt. */
#include "src/scenes/front/front.h"
#include "ui/cards/faces.h"

enum { FACE = 250, NAME_H = 44, LEVEL_H = 34, RULES_H = 56, GAP = 20 };

const char *rules_line(Ui *ui, int days, VariantSet variants)
{
    const char *line = say(ui, "terms.days", numeral(ui, days));

    for (uint32_t on = variants; on;) {
        line = format(ui, "%s · %s", line,
                      say(ui, format(ui, "variant.%s", variant_name(take_bit(&on)))));
    }
    return line;
}

static void draw_seat(Shell *shell, const Terms *terms, Seat seat, Rect column)
{
    Ui *ui = shell->ui;
    const SeatInfo *info = &terms->seats[seat];
    int leader = terms->leaders[seat];
    bool own = seat == terms->player;

    draw_player(ui, leader, seat_rival(info), MOOD_CALM, cut_top(&column, column.w, 6));
    draw_text(ui, cut_top(&column, NAME_H, 0),
              own ? player_name(ui, room_deck(shell->room), room_profile(shell->room)->name, leader)
                  : saved_seat_name(ui, room_deck(shell->room), info, leader),
              .size = 30, .colour = own ? RUST : INK);
    draw_text(ui, cut_top(&column, LEVEL_H, 0),
              say(ui, own ? "terms.you" : format(ui, "level.%s", info->controller)), .size = 25,
              .colour = FADED_INK);
}

void draw_terms(Shell *shell, const Terms *terms, Rect room)
{
    Ui *ui = shell->ui;
    Rect rules = cut_bottom(&room, RULES_H, GAP / 2.0F);
    float side = fminf(FACE, room.h - NAME_H - LEVEL_H - 6);
    Rect row = rect_around(rect_centre(room), room.w, side + NAME_H + LEVEL_H + 6);

    for (Seat seat = 0; seat < terms->player_count; seat++) {
        draw_seat(shell, terms, seat,
                  centred_cell(row, seat, terms->player_count, side + GAP, side));
    }
    draw_text(ui, rules, rules_line(ui, terms->days, terms->variants), .size = 34, .colour = INK);
}
