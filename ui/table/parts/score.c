/* Each seat's score, what has moved it, and who leads. */
#include "ui/cards/brief.h"
#include "ui/lang/standing_words.h"
#include "ui/table/parts/parts.h"

#define PALE_TEAL 0xB8FFF6FFU

const char *score_label(const Board *board, Seat seat)
{
    RunningScore standing = standing_of(board->settled, board->deck, seat);

    return format(board->ui, "%s", standing_label(&standing, board->aids.safes).text);
}

bool is_in_the_lead(const Board *board, Seat seat)
{
    return standing_leads(board->settled, board->deck, seat, board->aids.safes);
}

const char *tell_lead(const Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->settled->table;
    int top = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (is_in_the_lead(board, seat)) {
            return say(ui, board->people == bit(seat) ? "standing.lead.you" : "standing.lead",
                       score_label(board, seat), board->names[seat]);
        }
        top = at_least(top, standing_of(board->settled, board->deck, seat).total);
    }
    return say(ui, top > 0 && board->aids.safes ? "standing.lead.shared" : "standing.lead.none",
               numeral(ui, top));
}

/* Since the seat's last card. A replay, which leaps about, keeps no such View. */
static ScoreChange recent_change(const Board *board, Seat seat)
{
    const View *then = &board->briefing->at_card[seat];

    return then->table.player_count
               ? standing_change(then, board->settled, board->deck, seat, board->aids.safes)
               : (ScoreChange){0};
}

const char *score_change_label(const Board *board, Seat seat)
{
    static const char *const causes[CAUSE_COUNT] = {"safes", "guess", "marks", "reputation",
                                                    "crew"};
    Ui *ui = board->ui;
    ScoreChange change = recent_change(board, seat);
    const char *label = NULL;

    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (change.by[cause]) {
            const char *part = say(ui, format(ui, "standing.by.%s", causes[cause]),
                                   icon_amount(ui, ICON_TECH, change.by[cause]));
            label = label ? format(ui, "%s %s", label, part) : part;
        }
    }
    return label;
}

/* Its causes if they fit, or else their sum. Pointing at the score lists them. */
static void draw_change(Board *board, Seat seat)
{
    enum { MARGIN = 5 };
    Ui *ui = board->ui;
    Rect strip = board->layout.seats[seat].change, room = rect_inset(strip, MARGIN, 0);
    TextStyle style = {.size = 22, .colour = PALE_TEAL};
    const char *label = score_change_label(board, seat);

    if (!label || strip.h == 0) {
        return;
    }
    if (typeset_width(&ui->type, label, typeset_smallest(&ui->type, style)) * MOST_CONDENSED >
        room.w) {
        label = say(ui, "standing.by.all",
                    icon_amount(ui, ICON_TECH, recent_change(board, seat).total));
    }
    draw_box(ui->canvas, strip, 7, DEEP_TEAL);
    typeset_line(&ui->type, room, label, style);
}

/* The one in the lead is gold, and says so. */
void draw_score(Board *board, Seat seat)
{
    enum { WORD_H = 19, WORD_W = 50, ABOUT_W = 18 };
    Ui *ui = board->ui;
    Rect badge = board->layout.seats[seat].score, room = rect_inset(badge, 5, 2);
    Rect emblem = cut_left(&room, WORD_W, 0);
    bool leads = is_in_the_lead(board, seat);
    const char *label = score_label(board, seat);
    Rgba ink = leads ? INK : PALE_TEAL;

    board_hotspot(board, HOTSPOT(AT_TECH, seat, 0), badge);
    draw_change(board, seat);
    draw_plate(ui->canvas, badge, 11, leads ? GOLD : DEEP_TEAL);
    draw_ring(ui->canvas, rect_inset(badge, 1, 1), 10, 2, leads ? WHITE : TEAL);
    draw_text(ui, cut_bottom(&emblem, WORD_H, 0),
              say(ui, leads ? "standing.badge.leads" : "standing.badge"), .size = MIN_TEXT_SIZE,
              .colour = ink);
    draw_picture(ui->canvas, "pieces/tech", rect_fitted(emblem, 1));
    if (strstr(label, ABOUT) == label) {
        draw_text(ui, cut_left(&room, ABOUT_W, 0), ABOUT, .size = MIN_TEXT_SIZE, .colour = ink);
        label += strlen(ABOUT);
    }
    draw_text(ui, room, label, .size = badge.h * 0.98F, .colour = ink);
}
