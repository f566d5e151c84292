/* The safes that nobody took: the best in town, the rest there, and the three never dealt. */
#include "src/scenes/ending/recap/recap.h"
#include "ui/table/words.h"

static Rect draw_showcase(Ui *ui, Rect panel, const char *key)
{
    draw_panel(ui, panel);
    draw_heading(ui, rect_in(panel, 24, 16, panel.w - 48, 56), say(ui, key), 38);
    return rect_in(panel, 24, 84, panel.w - 48, panel.h - 104);
}

static void draw_prize(Ui *ui, const Recap *recap, Piece piece, RuleId sheet, Rect rect)
{
    draw_trick_safe(ui, recap->record->deck, piece, sheet, rect, ease_out(recap->shown));
    if (hotspots_add(&ui->hotspots, HOTSPOT(RECAP_PIECE, piece, 0), rect, ROLE_INFO)) {
        ui->tooltip = (Tooltip){rect, prize_label(ui, recap->record->deck, piece, sheet)};
    }
}

static void draw_best_left(Ui *ui, const Recap *recap, Rect room)
{
    const Record *record = recap->record;
    const Safe *safe = &recap->story.end.table.safes[recap->story.best_left];
    Piece piece = recap->story.end.pieces[recap->story.best_left];
    RuleId sheet = view_sheet(&recap->story.end, recap->story.best_left);
    const Portrait *prize = &record->deck->pieces[piece];
    Rect rect = rect_in(room, (room.w - 342) / 2, 8, 342, 360);
    SeatSet knew = safe->seen_by & (bit(record->setup.player_count) - 1);

    draw_trick_safe(ui, record->deck, piece, sheet, rect, ease_out(recap->shown));
    for (Seat seat = 0, marks = 0; seat < record->setup.player_count; seat++) {
        if (safe->marks[seat] != NONE) {
            draw_mark(ui, record->setup.leaders[seat],
                      record->deck->numbers.marks[safe->marks[seat]],
                      rect_in(rect, -96, 10 + marks++ * 84, 76, 76));
        }
    }
    draw_text(ui, rect_in(room, 0, 394, room.w, 54), prize->name.in[ui->language], .size = 42,
              .colour = TEAL);
    draw_paragraph(ui, rect_in(room, 10, 450, room.w - 20, 80),
                   sheet == NO_RULE ? prize->flavour.in[ui->language]
                                    : rule_label(ui, record->deck, sheet),
                   .size = 26, .colour = MIST);
    draw_paragraph(ui, rect_in(room, 10, 536, room.w - 20, 80),
                   knew ? say(ui, "recap.safe.seen", recorded_names(ui, record, knew))
                        : say(ui, "recap.safe.unseen"),
                   .size = 28, .colour = WHITE);
}

static void draw_left_out(Ui *ui, const Recap *recap, Rect room)
{
    for (Location location = 0; location < LOCATION_COUNT; location++) {
        Piece piece = recap->story.left_out[location];
        Rect cell = centred_cell(room, location, LOCATION_COUNT, 350, 330);

        draw_prize(ui, recap, piece, NO_RULE, rect_in(cell, 70, 0, 190, 200));
        draw_text(ui, rect_in(cell, 0, 216, cell.w, 38),
                  recap->record->deck->pieces[piece].name.in[ui->language], .size = 28,
                  .colour = TEAL);
        draw_text(ui, rect_in(cell, 0, 254, cell.w, 32), location_label(ui, location), .size = 24,
                  .colour = MIST);
    }
}

static void draw_others_left(Ui *ui, const Recap *recap, Rect room)
{
    uint32_t safes = recap->story.end.table.in_town & ~bit(recap->story.best_left);
    int count = count_bits(safes);
    float pitch = floorf(fminf(room.w / at_least(1, count), 170));

    if (count == 0) {
        draw_text(ui, room, say(ui, "scoring.no_safes"), .size = 28, .colour = MIST);
    }
    for (int i = 0; safes; i++) {
        Point centre = rect_centre(centred_cell(room, i, count, pitch, 0));
        SafeId safe = take_bit(&safes);
        draw_prize(ui, recap, recap->story.end.pieces[safe], view_sheet(&recap->story.end, safe),
                   rect_around(centre, pitch - 8, floorf((pitch - 8) * 80 / 76)));
    }
}

void draw_safes_page(Ui *ui, const Recap *recap, Rect room)
{
    Rect best = draw_showcase(ui, rect_in(room, 0, 0, 660, room.h), "recap.safe.best");

    if (recap->story.best_left == NONE) {
        draw_paragraph(ui, best, say(ui, "recap.safe.none"), .size = 32, .colour = WHITE);
    } else {
        draw_best_left(ui, recap, best);
    }
    draw_left_out(ui, recap,
                  draw_showcase(ui, rect_in(room, 680, 0, 1120, 400), "recap.safe.left_out"));
    draw_others_left(ui, recap,
                     draw_showcase(ui, rect_in(room, 680, 420, 1120, 304), "recap.safe.others"));
}
