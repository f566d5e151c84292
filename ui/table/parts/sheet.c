/* The home player's sheet and hand, along the bottom of the table. */
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { KEY_H = 32, KEY_OVERHANG = 20 };

static void draw_leader_corner(Board *board, Seat seat)
{
    enum { SUIT_SIDE = 44 };
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];

    board_hotspot(board, HOTSPOT(AT_LEADER, seat, 0), place->leader);
    draw_face(board, seat, place->leader);
    draw_work(board, seat, SOURCE_LEADER, place->leader, true);
    draw_suit(ui, suit_of(&board->view->table, seat),
              rect_in(place->leader, -8, -2, SUIT_SIDE, SUIT_SIDE));
    draw_worn_talent(board, seat, BADGE_ON_SEAT, place->talent);
    draw_plate(ui->canvas, place->name, 6, WHITE);
    draw_text(ui, rect_inset(place->name, 5, 0), board->names[seat], .size = 26, .colour = INK);
    draw_score(board, seat);
}

static void draw_unused_marks(Board *board, Seat seat)
{
    const Player *player = &board->view->table.players[seat];
    Rect row = board->layout.seats[seat].marks;

    board_hotspot(board, HOTSPOT(AT_MARKS, seat, 0), row);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        bool unused = has_bit(player->marks, mark);
        Placement before = canvas_fade(board->ui->canvas, unused ? 1 : 0.16F);
        draw_mark(board->ui, player->leader, unused ? board->deck->numbers.marks[mark] : 0,
                  rect_fitted(rect_column(row, mark, MARK_COUNT, 0), 1));
        board->ui->canvas->place = before;
    }
}

/* Only its owner sees the gap that a played card has left. */
static void draw_hand_card(Board *board, Seat seat, int place, Rect rect)
{
    Ui *ui = board->ui;
    const View *view = board->view;
    Card card = view->seat == seat ? hand_card_at(view->hand, board->order, place) : NONE;
    const char *key = board->card_keys[place];

    board_hotspot(board, HOTSPOT(AT_HAND_CARD, place, 0), rect);
    if (view->seat == seat && card == NONE) {
        draw_ring(ui->canvas, rect, 10, 2, MIST);
        return;
    }
    draw_poker_card(ui, suit_of(&view->table, seat), card, rect);
    if (hotspot_kind(board->selected) == AT_HAND_CARD && !board_hides_pick(board) &&
        hotspot_first(board->selected) != place) { /* so that the one picked up stands out */
        typeset_cover(&ui->type, rect);
        draw_box(ui->canvas, rect, 8, colour_faded(NIGHT, 0.45F));
    }
    if (key) {
        /* It hangs off the outer edge, clear of the card's number. */
        float right = place % 2 ? rect.w + KEY_OVERHANG : KEY_H - KEY_OVERHANG;

        draw_key(ui, rect_in(rect, right - rect.w, rect.h - KEY_H, rect.w, KEY_H), key);
    }
}

static void draw_hand(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const View *view = board->view;
    const SeatLayout *place = &board->layout.seats[seat];
    int count = hand_place_count(board->order, view->table.players[seat].hand_size);
    Rect tray = place->hand;

    draw_box(ui->canvas, rect_inset(tray, -5, -1), 10, EMPTY_PLACE);
    if (count <= 2 && !board->layout.shared) {
        draw_text(ui, cut_bottom(&tray, 48, 0), say(ui, "table.hand"), .size = 26, .colour = MIST,
                  .font = FONT_SIGN);
    }
    if (board_hides_pick(board)) {
        draw_ring(ui->canvas, rect_inset(place->hand, -7, -3), 12, 5, WHITE);
    }
    for (int i = 0; i < count; i++) {
        draw_hand_card(board, seat, i, layout_hand_card(&board->layout, i, count));
    }
    if (has_bit(board->peekers, seat)) {
        button(ui, HOTSPOT(AT_PEEK, seat, 0), place->peek, .label = say(ui, "table.peek"),
               .key = board->peek_key, .size = 26, .aside = true);
    }
}

void draw_sheet(Board *board)
{
    Seat seat = board->layout.home;

    draw_seat_frame(board, seat);
    draw_leader_corner(board, seat);
    draw_crew(board, seat);
    draw_slots(board, seat);
    draw_unused_marks(board, seat);
    draw_counters(board, seat);
    draw_held_safes(board, seat);
    draw_hand(board, seat);
}
