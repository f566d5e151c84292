/* The tray on which a safe is opened, and on which a scout chooses a mark for it. */
#include "engine/rules/in_force.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { PADDING = 20, MARKS_H = 72, ADVICE_H = 56 };

static void draw_contents(Board *board, const View *view, SafeId safe, Rect room, float size)
{
    Ui *ui = board->ui;
    Piece piece = view->pieces[safe];
    RuleId sheet = view_sheet(view, safe);

    if (piece == NONE) {
        draw_paragraph(ui, room, say(ui, "tray.peek", board->peek_key), .size = 28, .colour = WHITE,
                       .align = ALIGN_LEFT);
        return;
    }
    const Portrait *prize = &board->deck->pieces[piece];
    draw_text(ui, cut_top(&room, size * 1.25F, 2), contents_label(board, view, safe), .size = size,
              .colour = TEAL, .align = ALIGN_LEFT);
    draw_paragraph(ui, room,
                   sheet != NO_RULE ? sheet_label(board, view, sheet)
                                    : prize->flavour.in[ui->language],
                   .size = size * 0.68F, .colour = sheet != NO_RULE ? GOLD : MIST,
                   .align = ALIGN_LEFT, .from_top = true);
}

/* Returns the room beside the safe. */
static Rect open_tray(Board *board)
{
    Rect room = rect_inset(board->layout.tray, PADDING, PADDING);

    draw_panel(board->ui, board->layout.tray);
    cut_left(&room, layout_tray_safe(&board->layout).w, PADDING);
    return room;
}

void draw_tray_panel(Board *board, const View *view, const Event *opening)
{
    Ui *ui = board->ui;
    Rect room = open_tray(board);
    bool stolen = view->table.safes[opening->safe].holder == view->table.active;
    const char *key = opening->kind == EVENT_SAFE_SHOWN ? "tray.shown"
                      : stolen                          ? "tray.stolen"
                                                        : "tray.looked";

    draw_text(ui, cut_top(&room, 84, 0), say(ui, key), .size = 52, .colour = GOLD,
              .font = FONT_SIGN, .align = ALIGN_LEFT);
    draw_contents(board, view, opening->safe, room, 42);
}

void draw_opened_safe(Board *board, SafeId safe, Rect room)
{
    draw_box(board->ui->canvas, room, 10, EMPTY_PLACE);
    room = rect_inset(room, 12, 6);
    draw_safe_as_known(board->ui, board->view, board->deck, safe,
                       cut_left(&room, room.h * SAFE_SHAPE, PADDING));
    draw_contents(board, board->view, safe, rect_inset(room, 0, 6), 34);
}

bool board_is_marking(const Board *board)
{
    for (int i = 0; i < board->offers.count; i++) {
        if (hotspot_kind(board->offers.list[i].hotspot) == AT_MARK) {
            return true;
        }
    }
    return false;
}

static const char *marking_advice(const Board *board)
{
    const Table *table = &board->view->table;
    int worth = table_figure(table, board->deck, table->active, FIGURE_TRUE_MARK, 1);

    return say(board->ui, worth == 1 ? "tray.advice" : "tray.advice.changed",
               numeral(board->ui, worth));
}

void draw_tray(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;

    if (!board_is_marking(board)) {
        return;
    }
    /* It shields the saloon from the pointer. */
    hotspots_add(&ui->hotspots, NO_HOTSPOT, board->layout.tray, ROLE_INFO);
    hotspots_keep_clear(&ui->hotspots, board->layout.tray);

    Rect room = open_tray(board), marks = cut_bottom(&room, MARKS_H, 18);
    draw_safe_as_known(ui, board->view, board->deck, table->decision.safe,
                       layout_tray_safe(&board->layout));
    if (view_sheet(board->view, table->decision.safe) == NO_RULE) {
        draw_paragraph(ui, cut_bottom(&room, ADVICE_H, 0), marking_advice(board), .size = 23,
                       .colour = GOLD, .align = ALIGN_LEFT);
    } else {
        draw_text(ui, cut_bottom(&room, ADVICE_H / 2.0F, 0), say(ui, "sheet.advice"), .size = 23,
                  .colour = MIST, .align = ALIGN_LEFT);
    }
    draw_contents(board, board->view, table->decision.safe, room, 36);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        HotspotId id = HOTSPOT(AT_MARK, mark, 0);
        Rect rect = rect_column(marks, mark, MARK_COUNT, 12);
        if (board_allows(board, id)) {
            board_hotspot(board, id, rect);
            draw_box(ui->canvas, rect, 10, DUSK);
            draw_mark(ui, suit_of(table, table->active), board->deck->numbers.marks[mark],
                      rect_fitted(rect, 1));
            if (board->deck->numbers.marks[mark] == 0) {
                draw_tag(ui, rect_around(rect_centre(rect), rect.w - 4, 30), say(ui, "tip.blank"),
                         PAPER);
            }
        }
    }
}
