/* A rival's panel, down the right of the table. */
#include "ui/table/parts/parts.h"

static void draw_frame(Board *board, Seat seat)
{
    Canvas *canvas = board->ui->canvas;
    const Table *table = &board->view->table;
    Rect panel = board->layout.seats[seat].panel;

    if (seat == table->active) {
        draw_box(canvas, rect_inset(panel, -4, -4), 17, GOLD);
    }
    draw_box(canvas, panel, 14, INK);
    draw_box(canvas, rect_in(panel, 2.5F, 2.5F, panel.w - 5, 70), 12,
             suit_dark(suit_of(table, seat)));
    draw_box(canvas, rect_in(panel, 2.5F, panel.h - 70, panel.w - 5, 67.5F), 12, NIGHT);
    canvas_fill(canvas, rect_in(panel, 2.5F, 50, panel.w - 5, panel.h - 91), PAPER);
}

static void draw_header(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    int suit = suit_of(&board->view->table, seat);
    Rect name = place->name;

    if (!board->doubt_keys[seat]) {
        name.w += place->doubt.w;
    }
    board_hotspot(board, HOTSPOT(AT_LEADER, seat, 0),
                  rect_in(place->leader, 0, 2, rect_right(name) - place->leader.x, 44));
    draw_leader(ui, suit, place->leader);
    draw_chain_number(board, seat, SOURCE_LEADER, place->leader);
    draw_suit(ui, suit, rect_in(place->leader, 52, 9, 30, 30));
    draw_text(ui, name, board->names[seat], .size = 27, .colour = WHITE, .align = ALIGN_LEFT);
    draw_doubt_button(board, seat);
}

static void draw_footer(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    const Player *player = &board->view->table.players[seat];

    draw_counter(board, HOTSPOT(AT_MONEY, seat, 0), place->money, "pieces/coin",
                 format(ui, "$%d", player->money));
    draw_counter(board, HOTSPOT(AT_REPUTATION, seat, 0), place->reputation, "pieces/star",
                 signed_numeral(ui, player->reputation));
    draw_tech_counter(board, seat);
    draw_henchmen(board, seat);
    if (has_bit(board->peekers, seat)) { /* held down, it shows that player's secrets */
        if (hotspots_add(&ui->hotspots, HOTSPOT(AT_PEEK, seat, 0), place->hand, ROLE_ASIDE)) {
            ui->hint = (Hint){place->hand, say(ui, "tip.peek_for", board->names[seat])};
        }
        draw_ring(ui->canvas, rect_inset(place->hand, -4, 1), 8, 2, BRASS);
    } else {
        board_hotspot(board, HOTSPOT(AT_HAND, seat, 0), place->hand);
    }
    draw_poker_card(ui, player->leader, NONE, rect_in(place->hand, 2, 3, 21, 30));
    draw_text(ui, rect_in(place->hand, 28, 0, 34, 36), format(ui, "×%d", player->hand_size),
              .size = 24, .colour = WHITE, .align = ALIGN_LEFT);
}

void draw_rival(Board *board, Seat seat)
{
    draw_frame(board, seat);
    draw_header(board, seat);
    draw_crew(board, seat);
    draw_slots(board, seat);
    draw_held_safes(board, seat);
    draw_footer(board, seat);
}
