/* Across the sky: today's headline, tomorrow's, and the sheets that are in play. */
#include "engine/cards/rule_text.h"
#include "ui/cards/rule_cards.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { TITLE_H = 28, PADDING = 8 };

static void draw_headline(Board *board, RuleId id, bool today)
{
    enum { ENGRAVING_W = 96 };
    Ui *ui = board->ui;
    const Rule *rule = &board->deck->rules[id];
    Rect rect = today ? board->layout.today : board->layout.tomorrow;
    Rect room = rect_inset(rect, PADDING + 2, 4);
    const char *name = rule->name.in[ui->language];

    if (id == NO_RULE) {
        return;
    }
    board_hotspot(board, HOTSPOT(AT_RULE, id, today), rect);
    draw_plate(ui->canvas, rect, 5, today ? PAPER : NIGHT);
    if (today) {
        hotspots_keep_clear(&ui->hotspots, rect);
        draw_picture(ui->canvas, rule_picture(ui, rule),
                     rect_fitted(cut_left(&room, ENGRAVING_W, PADDING), ENGRAVING_SHAPE));
    }
    draw_clipped_line(
        ui, cut_top(&room, TITLE_H, 0), say(ui, today ? "news.today" : "news.tomorrow", name),
        (TextStyle){.size = today ? 24 : 21, .colour = today ? RUST : GOLD, .align = ALIGN_LEFT});
    draw_paragraph(ui, room, rule_text(rule, ui->language).text, .size = today ? 24 : 21,
                   .colour = today ? INK : MIST, .align = ALIGN_LEFT);
}

SafeId safe_under_sheet(const View *view, RuleId sheet)
{
    const RuleId *found = memchr(view->sheets, sheet, sizeof view->sheets);

    return found ? found - view->sheets : NONE;
}

bool sheet_is_spent(const View *view, const Deck *deck, RuleId sheet)
{
    const Rule *rule = &deck->rules[sheet];
    SafeId safe = safe_under_sheet(view, sheet);
    bool spent = safe != NONE && view->table.safes[safe].sprung != NO_RULE;

    for (int i = 0; i < rule->count; i++) {
        spent &= rule->clauses[i].kind == CLAUSE_WHEN;
    }
    return spent;
}

void draw_sheet_emblem(Board *board, const View *view, RuleId sheet, Rect square)
{
    draw_rule_emblem(board->ui, &board->deck->rules[sheet], square);
    if (sheet_is_spent(view, board->deck, sheet)) {
        draw_box(board->ui->canvas, square, 4, colour_faded(NIGHT, 0.7F));
        draw_picture_tinted(board->ui->canvas, "pieces/icon-cross", rect_scaled(square, 0.7F),
                            MIST);
    }
}

const char *sheet_label(const Board *board, const View *view, RuleId sheet)
{
    Ui *ui = board->ui;

    return sheet_is_spent(view, board->deck, sheet)
               ? say(ui, "sheet.spent", board->deck->rules[sheet].name.in[ui->language])
               : rule_label(ui, board->deck, sheet);
}

/* Those that the viewer has found are underlined. */
static void draw_sheets_in_play(Board *board)
{
    enum { LINE_H = 5 };
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Rect room = rect_inset(board->layout.sheets, PADDING, 4);

    draw_plate(ui->canvas, board->layout.sheets, 5, NIGHT);
    draw_text(ui, cut_top(&room, TITLE_H, 0), say(ui, "news.sheets"), .size = 21, .colour = GOLD);
    for (int i = 0; i < table->sheet_count; i++) {
        Rect cell = rect_column(room, i, SHEETS_IN_PLAY, 3);

        board_hotspot(board, HOTSPOT(AT_RULE, table->sheets[i], 0), cell);
        draw_sheet_emblem(board, board->view, table->sheets[i], cut_top(&cell, cell.w, 3));
        if (safe_under_sheet(board->view, table->sheets[i]) != NONE) {
            draw_box(ui->canvas, cut_top(&cell, LINE_H, 0), 2, TEAL);
        }
    }
}

void draw_news(Board *board)
{
    const Table *table = &board->view->table;

    draw_headline(board, table_headline(table), true);
    draw_headline(board, table_next_headline(table), false);
    if (table->sheet_count) {
        draw_sheets_in_play(board);
    }
}
