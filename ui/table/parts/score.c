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

static bool any_safe_is_unseen(const View *view)
{
    for (SafeId safe = 0; safe < SAFE_COUNT; safe++) {
        if (view->table.safes[safe].holder != NONE && view->pieces[safe] == NONE) {
            return true;
        }
    }
    return false;
}

const char *tell_lead(const Board *board)
{
    Ui *ui = board->ui;

    if (!board->front) {
        return say(ui, "standing.lead.none");
    }
    Seat seat = lowest_bit(board->front);

    if (count_bits(board->front) > 1) {
        return say(ui, "standing.lead.shared",
                   numeral(ui, standing_of(board->settled, board->deck, seat).total));
    }
    return say(ui,
               format(ui, "standing.lead%s%s", board->people == bit(seat) ? ".you" : "",
                      any_safe_is_unseen(board->settled) ? ".maybe" : ""),
               score_label(board, seat), board->names[seat]);
}

/* Since the seat's last card, or the showdown's start. A replay, which leaps about, keeps no such
 * View. */
static ScoreChange recent_change(const Board *board, Seat seat)
{
    const View *then = &board->briefing->at_card[seat];

    return then->table.player_count
               ? standing_change(then, board->settled, board->deck, seat, board->aids.safes)
               : (ScoreChange){0};
}

static const char *list_causes(Ui *ui, const ScoreChange *change)
{
    static const char *const causes[CAUSE_COUNT] = {"safes", "guess", "marks", "reputation",
                                                    "crew"};
    const char *label = NULL;

    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        int by = change->by[cause];
        if (by) {
            bool alone = !label && by == change->total;
            const char *part =
                say(ui, format(ui, "standing.%s.%s", alone ? "from" : "by", causes[cause]),
                    icon_amount(ui, ICON_TECH, by));
            label = label ? format(ui, "%s %s", label, part) : part;
        }
    }
    return label;
}

const char *score_change_label(const Board *board, Seat seat)
{
    ScoreChange change = recent_change(board, seat);

    return list_causes(board->ui, &change);
}

static bool fits(Ui *ui, const char *label, Rect room)
{
    return typeset_width(&ui->type, label, (TextStyle){.size = MIN_TEXT_SIZE}) * MOST_CONDENSED <=
           room.w;
}

/* "Just gained" would be wrong after a loss that an earlier gain outweighs, and the reverse. */
static const char *sum_label(Ui *ui, const ScoreChange *change)
{
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (change->by[cause] * change->total < 0) {
            return say(ui, "standing.by.net", icon_amount(ui, ICON_TECH, change->total));
        }
    }
    return say(ui, change->total < 0 ? "standing.by.all.down" : "standing.by.all",
               format(ui, "%d%s", abs(change->total), icon_text(ICON_TECH)));
}

/* Its causes if they fit, or else their sum. Pointing at the score lists them. */
static void draw_change(Board *board, Seat seat)
{
    enum { MARGIN = 5 };
    Ui *ui = board->ui;
    Rect strip = board->layout.seats[seat].change, room = rect_inset(strip, MARGIN, 0);
    ScoreChange change = strip.h > 0 ? recent_change(board, seat) : (ScoreChange){0};
    const char *label = list_causes(ui, &change);

    if (label && !fits(ui, label, room)) {
        label = change.total ? sum_label(ui, &change) : NULL;
    }
    if (label) {
        draw_box(ui->canvas, strip, 7, DEEP_TEAL);
        draw_text(ui, room, label, .size = 22, .colour = PALE_TEAL);
    }
}

/* Whoever leads, or shares the lead, is gold and says so. */
void draw_score(Board *board, Seat seat)
{
    enum { WORD_H = 19, WORD_W = 50, ABOUT_W = 18 };
    Ui *ui = board->ui;
    Rect badge = board->layout.seats[seat].score, room = rect_inset(badge, 5, 2);
    Rect emblem = cut_left(&room, WORD_W, 0);
    bool leads = has_bit(board->front, seat);
    const char *rank = board->front == bit(seat) ? "standing.badge.leads" : "standing.badge.tied";
    const char *label = score_label(board, seat);
    Rgba ink = leads ? INK : PALE_TEAL;

    board_hotspot(board, HOTSPOT(AT_TECH, seat, 0), badge);
    draw_change(board, seat);
    draw_plate(ui->canvas, badge, 11, leads ? GOLD : DEEP_TEAL);
    draw_ring(ui->canvas, rect_inset(badge, 1, 1), 10, 2, leads ? WHITE : TEAL);
    draw_text(ui, rect_moved(cut_bottom(&emblem, WORD_H, 0), 0, -2),
              say(ui, leads ? rank : "standing.badge"), .size = MIN_TEXT_SIZE, .colour = ink);
    draw_picture(ui->canvas, "pieces/tech", rect_fitted(emblem, 1));
    if (strstr(label, ABOUT) == label) {
        draw_text(ui, cut_left(&room, ABOUT_W, 0), ABOUT, .size = MIN_TEXT_SIZE, .colour = ink);
        label += strlen(ABOUT);
    }
    draw_text(ui, room, label, .size = badge.h * 0.98F, .colour = ink);
}
