/* The tray on which a scout opens a safe and chooses a mark for it. */
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

static void draw_contents(Board *board, SafeId safe, Rect words)
{
    Ui *ui = board->ui;
    Piece piece = board->view->pieces[safe];

    if (piece == NONE) {
        draw_paragraph(ui, words, say(ui, "tray.peek", board->peek_key), .size = 28,
                       .colour = WHITE, .align = ALIGN_LEFT);
        return;
    }
    const Portrait *prize = &board->deck->pieces[piece];
    draw_text(ui, rect_in(words, 0, 0, words.w, 44),
              say(ui, "tray.worth", prize->name.in[ui->language], numeral(ui, prize->value)),
              .size = 32, .colour = TEAL, .align = ALIGN_LEFT);
    draw_paragraph(ui, rect_in(words, 0, 46, words.w, words.h - 46),
                   prize->flavour.in[ui->language], .size = 23, .colour = MIST, .align = ALIGN_LEFT,
                   .from_top = true);
}

static bool is_marking(const Board *board)
{
    for (int i = 0; i < board->offers.count; i++) {
        if (hotspot_kind(board->offers.list[i].hotspot) == AT_MARK) {
            return true;
        }
    }
    return false;
}

void draw_tray(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Rect tray = board->layout.tray;

    if (!is_marking(board)) {
        return;
    }
    hotspots_add(&ui->hotspots, NO_HOTSPOT, tray,
                 ROLE_INFO); /* shields the saloon from the pointer */
    draw_panel(ui, tray);
    draw_safe_as_known(ui, board->view, board->deck, table->decision.safe,
                       layout_tray_safe(&board->layout));
    draw_contents(board, table->decision.safe, rect_in(tray, 280, 20, 500, 116));
    draw_paragraph(ui, rect_in(tray, 280, 140, 500, 58), say(ui, "tray.advice"), .size = 22,
                   .colour = GOLD, .align = ALIGN_LEFT);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        HotspotId id = HOTSPOT(AT_MARK, mark, 0);
        Rect rect = rect_in(tray, 278 + mark * 73, 218, 60, 66);
        if (board_allows(board, id)) {
            board_hotspot(board, id, rect);
            draw_box(ui->canvas, rect, 10, DUSK);
            draw_mark(ui, suit_of(table, table->active), board->deck->numbers.marks[mark],
                      rect_around(rect_centre(rect), 56, 56));
        }
    }
}
