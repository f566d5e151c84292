/* What has just happened: the last turns, a sentence each, and the last few lines of the log. */
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"

enum { TEXT_SIZE = 22, PADDING = 8 };

/* From the newest, at the foot, up to the first that does not fit whole. */
static void draw_lines(const Board *board, Rect panel)
{
    Ui *ui = board->ui;
    const GameLog *log = &board->briefing->log;
    TextStyle style = {.size = TEXT_SIZE, .colour = WHITE, .align = ALIGN_LEFT};
    Rect room = rect_inset(panel, PADDING, 2);

    if (log->line_count > 0) {
        draw_box(ui->canvas, panel, 10, WELL);
    }
    for (int i = log->line_count - 1; i >= 0; i--) {
        const LogLine *line = &log->lines[i];
        const char *words = say(ui, "log.line", board->names[line->actor], tell_line(board, line));
        float h = typeset_height(&ui->type, room.w - TEXT_SIZE - PADDING, words, style);
        if (h > room.h) {
            break;
        }
        Rect row = cut_bottom(&room, h, 0.5F);
        if (line->target != NONE && board->people == bit(line->target)) {
            draw_box(ui->canvas, rect_inset(row, -4, 0), 6, DONE_TO_YOU);
        }
        Rect suit = cut_left(&row, TEXT_SIZE, PADDING - 1);
        draw_suit(ui, suit_of(&board->view->table, line->actor), cut_top(&suit, TEXT_SIZE + 3, 0));
        typeset_paragraph(&ui->type, row, words, style);
    }
}

static void draw_past_turns(const Board *board, Rect panel)
{
    const Briefing *briefing = board->briefing;

    draw_box(board->ui->canvas, panel, 10, WELL);
    for (int i = 0; i < briefing->past_count; i++) {
        Rect row = rect_row(rect_inset(panel, PADDING, 0), i, briefing->past_count, 0);

        if (i > 0) {
            canvas_fill(board->ui->canvas, rect_in(row, 0, 0, row.w, 1), DUSK);
        }
        draw_past_turn(board, &briefing->past[i], row);
    }
}

/* Three turns are cramped beside the heading. A lone player's call to play is short and has no
 * button, so it gives them its right half. */
static Rect place_past_turns(Board *board)
{
    Rect note = board->layout.claim.note, *prompt = &board->layout.prompt;

    if (board->briefing->past_count < MAX_PLAYERS - 1 || board->prompt.tone != TONE_ASKING ||
        board->people != bit(board->view->table.active) ||
        rect_right(*prompt) < rect_right(note) - 1) {
        return note;
    }
    return rect_spanning(note, cut_right(prompt, note.w, PADDING));
}

void draw_recent_log(Board *board)
{
    bool has_column = board->layout.spare.h > 0;

    if (has_column) {
        draw_lines(board, board->layout.spare);
    }
    if (board_shows_claim(board) || board->note_taken) {
        return;
    }
    if (board->briefing->past_count > 0) {
        draw_past_turns(board, place_past_turns(board));
    } else if (!has_column) {
        draw_lines(board, board->layout.claim.note);
    }
}
