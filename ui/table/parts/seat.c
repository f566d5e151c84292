/* A player's face and counters, wherever their layout puts them. */
#include "ui/table/parts/parts.h"

Rgba seat_ground(const Board *board, Seat seat)
{
    return colour_mix(suit_dark(suit_of(&board->view->table, seat)), NIGHT, 0.58F);
}

void draw_seat_frame(Board *board, Seat seat)
{
    Canvas *canvas = board->ui->canvas;
    const Table *table = &board->view->table;
    Rect panel = board->layout.seats[seat].panel;

    if (seat == table->active) {
        draw_box(canvas, rect_inset(panel, -3, -3), 16, GOLD);
    }
    draw_plate(canvas, panel, 13, seat_ground(board, seat));
}

void draw_face(Board *board, Seat seat, Rect square)
{
    const Table *table = &board->view->table;

    prepare_player(board->ui, suit_of(table, seat), board->rivals[seat], square);
    draw_player(board->ui, suit_of(table, seat), board->rivals[seat], seat_mood(table, seat),
                square);
    if (seat == table->active && board_shows_claim(board)) {
        draw_tell(board->ui, board->rivals[seat], &board->settled->table.players[seat],
                  table->turn.slot, square);
    }
}

static void draw_counter(Board *board, HotspotId id, Rect rect, const char *picture,
                         const char *count, Rgba colour)
{
    float side = fminf(rect.h * 0.72F, 32);

    board_hotspot(board, id, rect);
    draw_picture(board->ui->canvas, picture, rect_fitted(cut_left(&rect, side, 3), 1));
    draw_text(board->ui, rect, count, .size = 32, .colour = colour, .align = ALIGN_LEFT);
}

/* Solid ones are free, ghosts stand on a card, and the barred are in jail. */
static void draw_henchmen(Board *board, Seat seat)
{
    Canvas *canvas = board->ui->canvas;
    const Player *player = &board->view->table.players[seat];

    board_hotspot(board, HOTSPOT(AT_HENCHMEN, seat, 0), board->layout.seats[seat].henchmen);
    for (int i = 0; i < HENCHMEN; i++) {
        Rect rect = layout_henchman(&board->layout, seat, i);
        Placement before = canvas_fade(canvas, i < player->free_henchmen ? 1 : 0.28F);
        draw_henchman(board->ui, player->leader, rect);
        canvas->place = before;
        if (i >= HENCHMEN - player->jailed) {
            draw_picture(canvas, "pieces/bars", rect);
        }
    }
}

void draw_counters(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    const Player *player = &board->view->table.players[seat];

    draw_counter(board, HOTSPOT(AT_MONEY, seat, 0), place->money, "pieces/coin",
                 format(ui, "$%d", player->money), WHITE);
    draw_counter(board, HOTSPOT(AT_REPUTATION, seat, 0), place->reputation, "pieces/star",
                 signed_numeral(ui, player->reputation), WHITE);
    draw_henchmen(board, seat);
}
