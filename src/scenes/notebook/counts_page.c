/* The right page: the cards that were seen, with the tell and without, and the rival's habits. */
#include "engine/cards/card_text.h"
#include "src/scenes/notebook/pages.h"
#include "ui/cards/faces.h"
#include "ui/widgets/widgets.h"

enum {
    GAP = 10,
    HEADING_H = 40,
    CARDS_ROW_H = 96,
    LABEL_W = 330,
    BAR_H = 18,
    HABIT_H = 46,
    COUNT_W = 150,
    TEXT_SIZE = 26,
};

static void draw_bar(Ui *ui, Rect room, Share share, Rgba colour)
{
    draw_share_bar(ui, rect_around(rect_centre(room), room.w, BAR_H), share.part, share.whole,
                   WHITE, colour);
}

static const char *share_label(Ui *ui, Share share)
{
    return share.whole ? format(ui, "%d / %d", share.part, share.whole) : "–";
}

static void draw_cards_row(Ui *ui, const Entry *entry, bool tell, Rect row)
{
    Rect label = cut_left(&row, LABEL_W, GAP), face = cut_left(&label, label.h, GAP);
    bool noticed = entry->notes.counts[NOTE_TELLS] > 0;

    draw_entry_face(ui, entry, face);
    if (tell) {
        draw_gesture(ui, entry->rival, face);
    }
    draw_paragraph(ui, label,
                   tell ? tell_label(ui, entry->rival)
                        : say(ui, noticed ? "notebook.without" : "notebook.any_card"),
                   .size = TEXT_SIZE, .colour = INK, .align = ALIGN_LEFT);
    for (int last_day = 0; last_day < 2; last_day++) {
        Rect cell = rect_inset(rect_column(row, last_day, 2, 2 * GAP), 0, GAP);
        Share bluffs = bluffs_seen(&entry->notes, last_day, tell);

        draw_bar(ui, cut_bottom(&cell, BAR_H, 0), bluffs, RUST);
        draw_text(ui, cell, share_label(ui, bluffs), .size = 38, .colour = PENCIL);
    }
}

/* The row for the tell stays empty until it has been seen. */
static void draw_cards(Ui *ui, const Entry *entry, Rect *page)
{
    Share all = tendency_share(&entry->notes, TENDENCY_BLUFFS);

    draw_text(ui, cut_top(page, HEADING_H, 0),
              say(ui, "notebook.cards", numeral(ui, all.whole), numeral(ui, all.part)), .size = 32,
              .colour = RUST, .align = ALIGN_LEFT);

    Rect days = cut_top(page, HEADING_H, 0);

    draw_text(ui, cut_left(&days, LABEL_W, GAP), say(ui, "notebook.cells"), .size = 22,
              .colour = FADED_INK, .align = ALIGN_LEFT);
    for (int last_day = 0; last_day < 2; last_day++) {
        draw_text(ui, rect_column(days, last_day, 2, 2 * GAP),
                  say(ui, last_day ? "notebook.last_day" : "notebook.earlier"), .size = TEXT_SIZE,
                  .colour = INK);
    }
    draw_cards_row(ui, entry, false, cut_top(page, CARDS_ROW_H, GAP));

    Rect second = cut_top(page, CARDS_ROW_H, GAP);

    if (entry->notes.counts[NOTE_TELLS] > 0) {
        draw_cards_row(ui, entry, true, second);
    }
}

static void draw_habit(Ui *ui, const Notes *notes, Tendency tendency, Rect row)
{
    Share share = tendency_share(notes, tendency);

    draw_text(ui, cut_left(&row, LABEL_W, GAP),
              say(ui, format(ui, "notebook.%s", tendency_name(tendency))), .size = TEXT_SIZE,
              .colour = INK, .align = ALIGN_LEFT);
    draw_text(ui, cut_right(&row, COUNT_W, GAP), share_label(ui, share), .size = 28,
              .colour = PENCIL, .align = ALIGN_RIGHT);
    draw_bar(ui, row, share, PENCIL);
}

static void draw_slots(Ui *ui, const Notes *notes, Rect row)
{
    enum { LABEL_H = 32 };
    int most = 1;

    draw_text(ui, cut_left(&row, LABEL_W, GAP), say(ui, "notebook.slots"), .size = TEXT_SIZE,
              .colour = INK, .align = ALIGN_LEFT);
    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        most = at_least(most, notes->counts[opening_note(slot)]);
    }
    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        Rect column = rect_column(row, slot - FIRST_SLOT, LAST_SLOT, 2 * GAP);

        draw_text(ui, cut_bottom(&column, LABEL_H, 0), card_label(slot), .size = TEXT_SIZE,
                  .colour = INK);
        canvas_fill(ui->canvas, cut_bottom(&column, 2, 0), INK);
        canvas_fill(ui->canvas,
                    cut_bottom(&column, column.h * notes->counts[opening_note(slot)] / most, 0),
                    PENCIL);
    }
}

void draw_counts_page(Ui *ui, const Entry *entry, Rect page)
{
    if (entry_is_blank(entry)) {
        draw_paragraph(ui, rect_inset(page, 60, 0), say(ui, "notebook.how"), .size = 32,
                       .colour = FADED_INK);
        return;
    }
    draw_cards(ui, entry, &page);
    canvas_fill(ui->canvas, cut_top(&page, 2, GAP), RULED_LINE);
    for (Tendency tendency = TENDENCY_DOUBTS; tendency < TENDENCY_COUNT; tendency++) {
        draw_habit(ui, &entry->notes, tendency, cut_top(&page, HABIT_H, 0));
    }
    draw_slots(ui, &entry->notes, rect_in(page, 0, GAP, page.w, page.h - GAP));
}
