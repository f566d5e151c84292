/* Every lying mark, beside what the safe really held. */
#include "src/scenes/ending/recap/recap.h"

static const char *consequence(Ui *ui, const Record *record, const Lie *lie)
{
    if (lie->fooled) {
        return say(ui, "recap.lie.fooled", recorded_names(ui, record, lie->fooled));
    }
    return say(ui, lie->forced ? "recap.lie.forced" : "recap.lie.chosen");
}

static void draw_lie(Ui *ui, const Recap *recap, const Lie *lie, Rect panel, float shown)
{
    const Record *record = recap->record;
    Piece piece = recap->story.end.pieces[lie->safe];
    int suit = record->setup.leaders[lie->seat], number = record->deck->numbers.marks[lie->mark];
    Rect words = rect_in(panel, 196, 20, panel.w - 214, 42);

    draw_panel(ui, panel);
    draw_trick_safe(ui, record->deck, piece, view_sheet(&recap->story.end, lie->safe),
                    rect_in(panel, 26, 40, 152, 160), ease_out(shown));
    draw_mark(ui, suit, number, rect_in(panel, 12, 14, 68, 68));
    draw_text(ui, words, recorded_name(ui, record, lie->seat), .size = 29,
              .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_text(
        ui, rect_moved(words, 0, 44),
        say(ui, "recap.lie", numeral(ui, number), numeral(ui, record->deck->pieces[piece].value)),
        .size = 27, .colour = WHITE, .align = ALIGN_LEFT);
    draw_paragraph(ui, rect_in(words, 0, 94, words.w, 102), consequence(ui, record, lie),
                   .size = 23, .colour = lie->fooled ? GOLD : MIST, .align = ALIGN_LEFT,
                   .from_top = true);
}

void draw_marks_page(Ui *ui, const Recap *recap, Rect room)
{
    int first = pager_first(&recap->lies), count = pager_end(&recap->lies) - first;
    int rows = (count + LIES_ACROSS - 1) / LIES_ACROSS;

    if (count == 0) {
        draw_empty_page(ui, room, say(ui, "recap.no_lies"));
    }
    for (int i = 0; i < count; i++) {
        int row = i / LIES_ACROSS, in_row = at_most(LIES_ACROSS, count - row * LIES_ACROSS);
        Rect line = rect_in(room, 0, (row + (LIES_DOWN - rows) / 2.0F) * 246, room.w, 232);
        Rect panel = centred_cell(line, i % LIES_ACROSS, in_row, 454, 438);

        draw_lie(ui, recap, &recap->story.lies[first + i], panel,
                 recap_item_shown(recap, i, count));
        if (hotspots_add(&ui->hotspots, HOTSPOT(RECAP_LIE, i, 0), panel, ROLE_CHOICE)) {
            draw_focus(ui, panel, 16);
            ui->tooltip = (Tooltip){panel, say(ui, "recap.watch")};
        }
    }
}
