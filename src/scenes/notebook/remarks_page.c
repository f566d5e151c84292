/* The left page: who the rival is, and what the player has worked out. */
#include "engine/cards/card_text.h"
#include "src/scenes/notebook/pages.h"
#include "ui/cards/faces.h"

enum { PORTRAIT = 264, GAP = 24, NAME_H = 84, LINE_H = 48, REMARK_SIZE = 31 };

void draw_entry_face(Ui *ui, const Entry *entry, Rect square)
{
    if (!entry_is_blank(entry)) {
        draw_rival(ui, entry->rival, MOOD_CALM, square);
        return;
    }
    draw_box(ui->canvas, portrait_inside(square), 4, OLD_PAPER);
    draw_picture_tinted(ui->canvas, format(ui, "jobs/%s", entry->rival->job),
                        portrait_inside(square), 0x00000058);
    draw_text(ui, rect_scaled(square, 0.42F), "?", .size = square.h * 0.4F, .colour = INK,
              .font = FONT_SIGN);
    draw_portrait_frame(ui, square);
}

const char *tell_label(Ui *ui, const Rival *rival)
{
    return say(ui, format(ui, "rival.%s.tell", rival->id));
}

static const char *remark(Ui *ui, const Rival *rival, Finding finding)
{
    switch (finding.kind) {
    case FINDING_GESTURE:
        return say(ui, "notebook.gesture", tell_label(ui, rival));
    case FINDING_TELL:
        return say(ui, "notebook.tell", tell_label(ui, rival));
    case FINDING_FAKE:
        return say(ui, "notebook.fake");
    case FINDING_FAVOURITE:
        return say(ui, "notebook.favourite", card_label(finding.about));
    default:
        return say(ui, format(ui, "notebook.%s.%s", tendency_name(finding.about),
                              finding.kind == FINDING_OFTEN ? "often" : "seldom"));
    }
}

/* What is sure about the tell is in red pencil. */
static void draw_remarks(Ui *ui, const Entry *entry, Rect room)
{
    Finding findings[MAX_FINDINGS];
    int count = notes_findings(&entry->notes, findings);

    for (int i = 0; i < MAX_FINDINGS; i++) {
        Rect line = rect_row(room, i, MAX_FINDINGS, 0);
        TextStyle style = {.size = REMARK_SIZE, .colour = PENCIL, .align = ALIGN_LEFT};

        canvas_fill(ui->canvas, cut_bottom(&line, 2, 0), RULED_LINE);
        if (i < count) {
            bool red = findings[i].kind == FINDING_TELL || findings[i].kind == FINDING_FAKE;

            style.colour = red ? RUST : PENCIL;
            typeset_line(&ui->type, line, remark(ui, entry->rival, findings[i]), style);
        } else if (i == 0) {
            typeset_line(&ui->type, line,
                         say(ui, entry_is_blank(entry) ? "notebook.unmet" : "notebook.too_soon"),
                         style);
        }
    }
}

void draw_remarks_page(Ui *ui, const Entry *entry, Rect page)
{
    const int *counts = entry->notes.counts;
    Rect head = cut_top(&page, PORTRAIT, GAP);

    draw_entry_face(ui, entry, cut_left(&head, PORTRAIT, GAP));
    head = rect_around(rect_centre(head), head.w, NAME_H + 2 * LINE_H);
    draw_text(ui, cut_top(&head, NAME_H, 0),
              entry_is_blank(entry) ? say(ui, "notebook.stranger") : rival_name(ui, entry->rival),
              .size = 58, .colour = RUST, .font = FONT_SIGN, .align = ALIGN_LEFT);
    if (!entry_is_blank(entry)) {
        draw_text(ui, cut_top(&head, LINE_H, 0),
                  say(ui, "notebook.games", numeral(ui, counts[NOTE_GAMES])), .size = 32,
                  .colour = INK, .align = ALIGN_LEFT);
        draw_text(ui, head, say(ui, "notebook.beaten", numeral(ui, counts[NOTE_BEATEN])),
                  .size = 32, .colour = INK, .align = ALIGN_LEFT);
    }
    draw_remarks(ui, entry, page);
}
