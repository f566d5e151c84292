/* Each seat's score, what has moved it, and who leads. */
#include "ui/cards/brief.h"
#include "ui/lang/standing_words.h"
#include "ui/table/parts/parts.h"

const char *score_label(const Board *board, Seat seat)
{
    const RunningScore *standing = &board->briefing->scores.standings[seat];

    return format(board->ui, "%s", standing_label(standing, board->aids.safes).text);
}

const char *tell_lead(const Board *board)
{
    Ui *ui = board->ui;
    const Scoreboard *scores = &board->briefing->scores;

    if (!scores->front) {
        return say(ui, "standing.lead.none");
    }
    Seat seat = lowest_bit(scores->front);

    if (count_bits(scores->front) > 1) {
        return say(ui, "standing.lead.shared", numeral(ui, scores->standings[seat].total));
    }
    return say(ui,
               format(ui, "standing.lead%s%s", board->people == bit(seat) ? ".you" : "",
                      scores->is_sure ? "" : ".maybe"),
               score_label(board, seat), board->names[seat]);
}

const char *tell_lead_doubt(const Board *board)
{
    Ui *ui = board->ui;
    const Scoreboard *scores = &board->briefing->scores;

    if (count_bits(scores->front) != 1 || scores->is_sure) {
        return NULL;
    }
    Seat leader = lowest_bit(scores->front);
    uint32_t rivals = table_rivals(&board->view->table, leader);
    Seat threat = lowest_bit(rivals);
    const RunningScore *standings = scores->standings;

    if (board->view->table.variants || !board->aids.safes) {
        return say(ui, "standing.doubt");
    }
    if (standings[leader].least < standings[leader].most) {
        return say(ui, "standing.doubt.range", numeral(ui, standings[leader].least),
                   numeral(ui, standings[leader].most));
    }
    while (rivals) {
        Seat rival = take_bit(&rivals);

        threat = standings[rival].most > standings[threat].most ? rival : threat;
    }
    return say(ui, "standing.doubt.rival", numeral(ui, standings[threat].most),
               board->names[threat]);
}

const char *score_change_label(const Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const ScoreChange *change = &board->briefing->scores.changes[seat];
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

static bool fits(Ui *ui, const char *label, Rect room)
{
    return typeset_width(&ui->type, label, (TextStyle){.size = MIN_TEXT_SIZE}) * MOST_CONDENSED <=
           room.w;
}

/* A new guess is no gain, so it stays apart. "Just gained" would be wrong after a loss that an
 * earlier gain outweighs, and the reverse. */
static const char *sum_label(Ui *ui, const ScoreChange *change)
{
    int guess = change->by[CAUSE_GUESS];

    if (guess) {
        return say(ui, "standing.by.net.guess", icon_amount(ui, ICON_TECH, change->total - guess),
                   signed_numeral(ui, guess));
    }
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
    const ScoreChange *change = &board->briefing->scores.changes[seat];
    const char *label = strip.h > 0 ? score_change_label(board, seat) : NULL;

    if (label && !fits(ui, label, room)) {
        label = change->total ? sum_label(ui, change) : NULL;
    }
    if (label) {
        draw_box(ui->canvas, strip, 7, DEEP_TEAL);
        draw_text(ui, room, label, .size = 22, .colour = PALE_TEAL);
    }
}

static const char *rank_key(const Scoreboard *scores, Seat seat)
{
    if (scores->front != bit(seat)) {
        return has_bit(scores->front, seat) ? "standing.badge.tied" : "standing.badge";
    }
    return scores->is_sure ? "standing.badge.leads" : "standing.badge.maybe";
}

/* Whoever leads, or shares the lead, is gold and says so. */
void draw_score(Board *board, Seat seat)
{
    enum { WORD_H = 19, WORD_W = 54, ABOUT_W = 17 };
    Ui *ui = board->ui;
    Rect badge = board->layout.seats[seat].score, room = rect_inset(badge, 5, 2);
    Rect emblem = cut_left(&room, WORD_W, 0);
    bool leads = has_bit(board->briefing->scores.front, seat);
    const char *label = score_label(board, seat);
    Rgba ink = leads ? INK : PALE_TEAL;

    board_hotspot(board, HOTSPOT(AT_TECH, seat, 0), badge);
    draw_change(board, seat);
    draw_plate(ui->canvas, badge, 11, leads ? GOLD : DEEP_TEAL);
    draw_ring(ui->canvas, rect_inset(badge, 1, 1), 10, 2, leads ? WHITE : TEAL);
    draw_text(ui, rect_moved(cut_bottom(&emblem, WORD_H, 0), 0, -2),
              say(ui, rank_key(&board->briefing->scores, seat)), .size = MIN_TEXT_SIZE,
              .colour = ink);
    draw_picture(ui->canvas, "pieces/tech", rect_fitted(emblem, 1));
    if (strstr(label, ABOUT) == label) {
        draw_text(ui, cut_left(&room, ABOUT_W, 0), ABOUT, .size = MIN_TEXT_SIZE, .colour = ink);
        label += strlen(ABOUT);
    }
    draw_text(ui, room, label, .size = badge.h * 0.98F, .colour = ink);
}
