/* A seat's panel, in the column down the right of the table. */
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

static void draw_header(Board *board, Seat seat)
{
    enum { SUIT_W = 26 };
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    int suit = suit_of(&board->view->table, seat);
    Rect name = place->name, chosen = place->leader;

    draw_box(ui->canvas, rect_inset(place->header, 2, 2), 11, suit_dark(suit));
    chosen.w = rect_right(name) - chosen.x;
    board_hotspot(board, HOTSPOT(AT_LEADER, seat, 0), chosen);
    draw_face(board, seat, place->leader);
    draw_work(board, seat, SOURCE_LEADER, place->leader, true);
    if (board->view->table.players[seat].talent == NO_RULE) {
        draw_suit(ui, suit, rect_fitted(cut_left(&name, SUIT_W, 3), 1));
    } else {
        cut_left(&name, place->talent.w, 0);
        draw_worn_talent(board, seat, BADGE_ON_SEAT, place->talent);
        draw_suit(ui, suit, rect_in(place->leader, -5, place->leader.h - 22, SUIT_W, SUIT_W));
    }
    draw_text(ui, name, board->names[seat], .size = 29, .colour = WHITE, .align = ALIGN_LEFT);
    draw_score(board, seat);
}

static void draw_hand(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const Player *player = &board->view->table.players[seat];
    Rect row = board->layout.seats[seat].hand;
    uint32_t open = board->open_hands ? board->open_hands[seat] : 0;

    if (has_bit(board->peekers, seat)) { /* held down, it shows that player's secrets */
        draw_plate(ui->canvas, row, 9, NIGHT);
        draw_ring(ui->canvas, rect_inset(row, 1, 1), 8, 2, BRASS);
        draw_text(ui, row, say(ui, "table.peek"), .size = 23, .colour = WHITE);
        if (hotspots_add(&ui->hotspots, HOTSPOT(AT_PEEK, seat, 0), row, ROLE_ASIDE)) {
            draw_focus(ui, row, 9);
            ui->tooltip = (Tooltip){row, say(ui, "tip.peek_for", board->names[seat])};
        }
        return;
    }
    board_hotspot(board, HOTSPOT(AT_HAND, seat, 0), row);
    for (int i = 0; i < at_most(HAND_SIZE, player->hand_size); i++) {
        Rect card = rect_fitted(rect_column(row, HAND_SIZE - player->hand_size + i, HAND_SIZE, 2),
                                CARD_SHAPE);
        if (open) {
            draw_plate(ui->canvas, rect_inset(card, -2, 0), 5, WHITE);
            draw_text(ui, card, card_label(take_bit(&open)), .size = 24, .colour = INK);
        } else {
            draw_poker_card(ui, player->leader, NONE, card);
        }
    }
}

void draw_seat_panel(Board *board, Seat seat)
{
    draw_seat_frame(board, seat);
    draw_header(board, seat);
    draw_crew(board, seat);
    draw_slots(board, seat);
    draw_counters(board, seat);
    draw_hand(board, seat);
    draw_held_safes(board, seat);
}
