/* The talents: the cards that a player chooses between, and the badge that they then wear. */
#include "ui/cards/rule_cards.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { CARD_GAP = 60, CARD_FOOT = 8 };

Rect talent_card_place(const Board *board, int index, int count)
{
    Rect town = board->layout.town;

    cut_bottom(&town, CARD_FOOT, 0);
    return centred_cell(cut_bottom(&town, RULE_CARD_H, 0), index, count, RULE_CARD_W + CARD_GAP,
                        RULE_CARD_W);
}

void draw_talent_choice(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    int leader = table->players[table->active].leader;
    int count = deck_talent_count(board->deck, leader);

    if (table->decision.purpose != PURPOSE_TALENT) {
        return;
    }
    hotspots_add(&ui->hotspots, NO_HOTSPOT, board->layout.sky, ROLE_INFO);
    typeset_cover(&ui->type, board->layout.sky);
    canvas_fill(ui->canvas, board->layout.sky, colour_faded(NIGHT, 0.72F));
    for (int i = 0; i < count; i++) {
        HotspotId id = HOTSPOT(AT_TALENT, i, 0);
        Rect card = talent_card_place(board, i, count);

        board_hotspot(board, id, card);
        draw_talent_card(ui, board->deck, board->deck->talents[leader][i], card);
        if (ui->hotspots.hot == id && board_allows(board, id)) {
            draw_focus(ui, card, 18);
        }
    }
}

void draw_worn_talent(Board *board, Seat seat, BadgePlace place, Rect square)
{
    RuleId talent = board->view->table.players[seat].talent;

    if (talent != NO_RULE) {
        board_hotspot(board, HOTSPOT(AT_RULE, talent, place), square);
        draw_talent_badge(board->ui, board->deck, talent, square);
    }
}
