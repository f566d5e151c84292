/* The tray on which a player chooses their leader's talent. */
#include "engine/cards/rule_text.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { PADDING = 20, BUTTON_H = 68, FLAVOUR_H = 60 };

static void draw_talent(Board *board, const Rule *talent, HotspotId id, Rect room)
{
    Ui *ui = board->ui;

    button(ui, id, cut_top(&room, BUTTON_H, 12), .label = talent->name.in[ui->language],
           .primary = true);
    draw_paragraph(ui, cut_bottom(&room, FLAVOUR_H, 4), talent->flavour.in[ui->language],
                   .size = 21, .colour = MIST);
    draw_paragraph(ui, room, rule_text(talent, ui->language).text, .size = 27, .colour = WHITE);
}

void draw_talent_tray(Board *board)
{
    const Table *table = &board->view->table;
    int leader = table->players[table->active].leader;
    int count = deck_talent_count(board->deck, leader);
    Rect room = rect_inset(board->layout.tray, PADDING, PADDING);

    if (!board_allows(board, HOTSPOT(AT_TALENT, 0, 0))) {
        return;
    }
    hotspots_add(&board->ui->hotspots, NO_HOTSPOT, board->layout.tray, ROLE_INFO);
    hotspots_keep_clear(&board->ui->hotspots, board->layout.tray);
    draw_panel(board->ui, board->layout.tray);
    for (int i = 0; i < count; i++) {
        draw_talent(board, &board->deck->rules[board->deck->talents[leader][i]],
                    HOTSPOT(AT_TALENT, i, 0), rect_column(room, i, count, PADDING));
    }
}
