/* The coach's page: a summary and the curve above, and a card for each annotation below. */
#include "src/scenes/ending/coach/parts.h"

enum { TOP_H = 276, SUMMARY_W = 400, FACE = 132, PADDING = 22, GAP = 18, LINE_H = 40 };

static void draw_tally(Ui *ui, Grade grade, int count, Rect cell)
{
    enum { BADGE = 40, LABEL_H = 30 };

    draw_text(ui, cut_bottom(&cell, LABEL_H, 0),
              say(ui, format(ui, "coach.tally.%s", grade_name(grade))), .size = 21, .colour = MIST);
    Rect pair = rect_around(rect_centre(cell), 2 * BADGE + GAP / 2.0F, BADGE);

    draw_grade_badge(ui, grade, cut_left(&pair, BADGE, GAP / 2.0F));
    draw_text(ui, pair, numeral(ui, count), .size = 32,
              .colour = count ? grade_colour(grade) : MIST);
}

static void draw_summary(Ui *ui, const Recap *recap, Rect room)
{
    const Review *review = recap->coaching.review;
    int suit = recap->record->setup.leaders[review->seat];
    int sound = review->grades[GRADE_BEST] + review->grades[GRADE_SOUND];
    Rect head = cut_top(&room, FACE, GAP);

    draw_recorded_face(ui, recap->record, review->seat, cut_left(&head, FACE, GAP));
    draw_text(ui, cut_top(&head, LINE_H, 0), recorded_name(ui, recap->record, review->seat),
              .size = 30, .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_text(ui, cut_bottom(&head, LINE_H - 10, 0), say(ui, "coach.sound"), .size = 22,
              .colour = MIST, .align = ALIGN_LEFT);
    draw_text(ui, head, format(ui, "%d / %d", sound, review->choice_count), .size = 52,
              .colour = WHITE, .align = ALIGN_LEFT);
    for (Grade grade = GRADE_SLIP; grade < GRADE_COUNT; grade++) {
        draw_tally(ui, grade, review->grades[grade],
                   rect_column(room, grade - GRADE_SLIP, GRADE_COUNT - GRADE_SLIP, 0));
    }
}

/* In the place of annotations that there is no call for. */
static void draw_kind_word(Ui *ui, const char *picture, const char *key, Rect panel)
{
    enum { PICTURE_H = 130, TITLE_H = 56, BLOCK_H = 330, WIDEST = 760 };
    Rect room = rect_around(rect_centre(panel), fminf(WIDEST, panel.w - 2 * PADDING), BLOCK_H);

    draw_panel(ui, panel);
    draw_picture(ui->canvas, picture, cut_top(&room, PICTURE_H, GAP));
    draw_text(ui, cut_top(&room, TITLE_H, 0), say(ui, key), .size = 36, .colour = GOLD);
    draw_paragraph(ui, room, say(ui, format(ui, "%s.why", key)), .size = 26, .colour = WHITE,
                   .from_top = true);
}

static void draw_annotations(Ui *ui, const Recap *recap, Rect row)
{
    int faults = recap->coaching.review->fault_count;

    for (int index = 0; index < at_most(ANNOTATIONS, faults + 2); index++) {
        Rect card = rect_column(row, index, ANNOTATIONS, GAP);
        Placement before = canvas_fade(ui->canvas, recap_item_shown(recap, index, ANNOTATIONS));

        if (coaching_annotation(&recap->coaching, index)) {
            draw_annotation(ui, &recap->coaching, index, card);
        } else if (index == 0) {
            draw_kind_word(ui, "pieces/star", "coach.no_best", card);
        } else {
            card.w = rect_right(row) - card.x;
            draw_kind_word(ui, "pieces/rosette", faults ? "coach.no_more" : "coach.no_fault", card);
        }
        ui->canvas->place = before;
    }
}

static void draw_progress(Ui *ui, const Recap *recap, Rect page)
{
    enum { PANEL_W = 980, PANEL_H = 460, BAR_H = 34, RIM = 5 };
    const Coaching *coaching = &recap->coaching;
    Rect panel = rect_around(rect_centre(page), PANEL_W, PANEL_H);
    Rect room = rect_inset(panel, 3 * PADDING, 2 * PADDING);
    Rect bar = cut_bottom(&room, BAR_H, GAP), filled = rect_inset(bar, RIM, RIM);

    draw_panel(ui, panel);
    draw_recorded_face(ui, recap->record, coaching->seat,
                       rect_fitted(cut_top(&room, FACE + GAP, GAP), 1));
    draw_text(ui, cut_top(&room, LINE_H + GAP, 0),
              say(ui, "coach.busy", recorded_name(ui, recap->record, coaching->seat)), .size = 38,
              .colour = GOLD);
    draw_paragraph(ui, room, say(ui, "coach.busy.why"), .size = 26, .colour = WHITE);
    draw_plate(ui->canvas, bar, BAR_H / 2.0F, DUSK);
    filled.w = lerp(filled.h, filled.w, coaching->progress);
    draw_box(ui->canvas, filled, filled.h / 2, GOLD);
    ui->moving = true;
}

void draw_coach_page(Ui *ui, const Recap *recap, Rect room)
{
    if (!recap->coaching.review) {
        draw_progress(ui, recap, room);
        return;
    }
    Rect top = cut_top(&room, TOP_H, GAP), inside = rect_inset(top, PADDING, PADDING);

    draw_panel(ui, top);
    draw_summary(ui, recap, cut_left(&inside, SUMMARY_W, GAP));
    draw_chances(ui, recap, rect_inset(inside, GAP / 2.0F, -GAP / 2.0F));
    draw_annotations(ui, recap, room);
}

void draw_coach_foot(Ui *ui, const Recap *recap, Rect row)
{
    enum { NOTE_W = 330 };
    const Coaching *coaching = &recap->coaching;

    if (coaching_annotation(coaching, 0) || coaching_annotation(coaching, 1)) {
        draw_paragraph(ui, cut_right(&row, NOTE_W, 0), say(ui, "coach.open"), .size = 24,
                       .colour = WHITE, .outlined = true);
    }
    for (uint32_t pupils = coaching->pupils; count_bits(coaching->pupils) > 1 && pupils;) {
        Seat seat = take_bit(&pupils);
        Rect face = cut_left(&row, row.h, GAP * 0.75F);

        draw_recorded_face(ui, recap->record, seat, face);
        if (seat == coaching->seat) {
            draw_ring(ui->canvas, rect_inset(face, -3, -3), 12, 5, GOLD);
        } else {
            draw_box(ui->canvas, face, 8, SHADOW);
        }
        if (hotspots_add(&ui->hotspots, HOTSPOT(RECAP_PUPIL, seat, 0), face, ROLE_CHOICE)) {
            draw_focus(ui, face, 8);
            ui->tooltip =
                (Tooltip){face, say(ui, "coach.whose", recorded_name(ui, recap->record, seat))};
        }
    }
}
