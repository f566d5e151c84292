/* A player's face, score and counters, wherever their layout puts them. */
#include "ui/lang/standing_words.h"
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

const char *score_label(const Board *board, Seat seat)
{
    RunningScore standing = standing_of(board->settled, board->deck, seat);

    return format(board->ui, "%s", standing_label(&standing, board->aids.safes).text);
}

bool is_in_the_lead(const Board *board, Seat seat)
{
    return standing_leads(board->settled, board->deck, seat, board->aids.safes);
}

/* The one in the lead is lit. */
void draw_score(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    Rect badge = board->layout.seats[seat].score, room = rect_inset(badge, 6, 0);
    bool leads = is_in_the_lead(board, seat);
    const char *label = score_label(board, seat);
    Rgba ink = leads ? INK : 0xB8FFF6FF;

    board_hotspot(board, HOTSPOT(AT_TECH, seat, 0), badge);
    draw_plate(ui->canvas, badge, 11, leads ? TEAL : DEEP_TEAL);
    draw_ring(ui->canvas, rect_inset(badge, 2, 2), 9, 2, leads ? WHITE : TEAL);
    draw_picture(ui->canvas, "pieces/tech", rect_fitted(cut_left(&room, badge.h * 0.66F, 0), 1));
    if (strstr(label, ABOUT) == label) {
        draw_text(ui, cut_left(&room, 24, -2), ABOUT, .size = 24, .colour = ink);
        label += strlen(ABOUT);
    }
    draw_text(ui, room, label, .size = badge.h * 0.98F, .colour = ink);
}
