#include "src/scenes/table/drag.h"

enum { SHAKE = 16, LIFT = 14 };

/* Small enough to leave the place that it is going to in sight. */
#define CARRIED_SCALE 0.7F

void drag_follow(Drag *drag, Point pointer)
{
    drag->moved |= hypotf(pointer.x - drag->start.x, pointer.y - drag->start.y) > SHAKE;
}

bool drag_draw(const Drag *drag, Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const Hotspot *from = hotspots_find(&ui->hotspots, drag->from);

    if (drag->from == NO_HOTSPOT || !from || !drag->moved || drag->from != board->selected) {
        return false;
    }
    Rect rect = rect_around(ui->hotspots.pointer, from->rect.w, from->rect.h);

    draw_box(ui->canvas, from->rect, 10, colour_faded(NIGHT, 0.6F));
    if (hotspot_kind(drag->from) == AT_HAND_CARD) {
        /* The room's View has no hand, so it sees the back. */
        Card card = hand_card_at(board->view->hand, board->order, hotspot_first(drag->from));

        rect = rect_scaled(rect, CARRIED_SCALE);
        draw_glow(ui->canvas, rect, 10, LIFT, colour_faded(NIGHT, 0.7F));
        typeset_cover(&ui->type, rect);
        draw_poker_card(ui, suit_of(table, table->active), card, rect);
    } else {
        Scoundrel scoundrel = table->players[table->active].crew[hotspot_second(drag->from)];

        draw_glow(ui->canvas, rect, 10, LIFT, colour_faded(NIGHT, 0.7F));
        typeset_cover(&ui->type, rect);
        draw_small_card(ui, scoundrel_card(board->deck, scoundrel), rect);
    }
    return true;
}
