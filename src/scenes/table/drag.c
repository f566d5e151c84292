#include "src/scenes/table/drag.h"

enum { SHAKE = 16, LIFT = 14 };

void drag_follow(Drag *drag, Point pointer)
{
    drag->moved |= hypotf(pointer.x - drag->start.x, pointer.y - drag->start.y) > SHAKE;
}

static void draw_carried(const Drag *drag, Board *board, Rect rect)
{
    const Table *table = &board->view->table;
    HotspotId from = drag->from;

    if (hotspot_kind(from) == AT_HAND_CARD) {
        /* The room's View has no hand, so it sees the back. */
        draw_poker_card(board->ui, suit_of(table, table->active),
                        hand_card_at(board->view->hand, board->order, hotspot_first(from)), rect);
        return;
    }
    if (hotspot_kind(from) == AT_LEADER) {
        draw_leader(board->ui, suit_of(table, hotspot_first(from)), rect);
        return;
    }
    Scoundrel scoundrel = hotspot_kind(from) == AT_CREW
                              ? table->players[hotspot_first(from)].crew[hotspot_second(from)]
                              : table_on_offer(table, hotspot_first(from));

    if (scoundrel_exists(scoundrel)) {
        draw_small_card(board->ui, scoundrel_card(board->deck, scoundrel), rect);
    }
}

bool drag_draw(const Drag *drag, Board *board)
{
    Ui *ui = board->ui;
    const Hotspot *from = hotspots_find(&ui->hotspots, drag->from);

    if (drag->from == NO_HOTSPOT || !from || !drag->moved) {
        return false;
    }
    /* It hangs from its corner, which leaves the place that it is going to in sight. */
    Point pointer = ui->hotspots.pointer;
    Rect rect = {pointer.x, pointer.y, from->rect.w, from->rect.h};

    rect = rect_kept_in(rect, ui->canvas->screen);
    draw_box(ui->canvas, from->rect, 10, colour_faded(NIGHT, 0.6F));
    draw_glow(ui->canvas, rect, 10, LIFT, colour_faded(NIGHT, 0.7F));
    typeset_cover(&ui->type, rect);
    draw_carried(drag, board, rect);
    return true;
}
