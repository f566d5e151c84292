/* The home player's sheet and hand, along the bottom of the table. */
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

static void draw_leader_corner(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    const Player *player = &board->view->table.players[seat];

    board_hotspot(board, HOTSPOT(AT_LEADER, seat, 0), place->leader);
    draw_leader(ui, player->leader, place->leader);
    draw_chain_number(board, seat, SOURCE_LEADER, place->leader);
    draw_suit(ui, player->leader, rect_in(place->leader, -14, -6, 44, 44));
    draw_plate(ui->canvas, place->name, 6, WHITE);
    draw_text(ui, rect_inset(place->name, 8, 0), board->names[seat], .size = 26, .colour = INK);
    draw_counter(board, HOTSPOT(AT_MONEY, seat, 0), place->money, "pieces/coin",
                 format(ui, "$%d", player->money));
    draw_henchmen(board, seat);
}

static void draw_slot_tray(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const SeatLayout *place = &board->layout.seats[seat];

    draw_plate(ui->canvas, rect_in(place->slots[FIRST_SLOT], -13, -14, 539, 152), 10, PAPER);
    draw_slots(board, seat);
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        Rect label = rect_in(place->slots[slot], -4, 106, 81, 27);
        bool current = seat == table->active && slot == table->turn.slot;
        if (current) {
            draw_box(ui->canvas, label, 13, INK);
        }
        draw_text(ui, label, say(ui, format(ui, "leader.short.%d", slot)), .size = 22,
                  .colour = current ? GOLD : INK);
    }
}

static void draw_unused_marks(Board *board, Seat seat)
{
    const Player *player = &board->view->table.players[seat];
    Rect row = board->layout.seats[seat].marks;

    board_hotspot(board, HOTSPOT(AT_MARKS, seat, 0), row);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        Rect rect = rect_in(row, mark * 34, 1, 34, 34);
        bool unused = has_bit(player->marks, mark);
        Placement before = canvas_fade(board->ui->canvas, unused ? 1 : 0.16F);
        draw_mark(board->ui, player->leader, unused ? board->deck->numbers.marks[mark] : 0, rect);
        board->ui->canvas->place = before;
    }
}

static void draw_reputation_track(Board *board, Seat seat)
{
    const int cells = 9; /* a longer track scrolls */
    Ui *ui = board->ui;
    const Numbers *numbers = &board->deck->numbers;
    Rect track = board->layout.seats[seat].reputation;
    int reputation = (int)board->view->table.players[seat].reputation;
    int first = SDL_max(numbers->reputation_min,
                        SDL_min(reputation - 4, numbers->reputation_max - cells + 1));

    board_hotspot(board, HOTSPOT(AT_REPUTATION, seat, 0), track);
    draw_picture(ui->canvas, "pieces/star", rect_in(track, 0, 4, 27, 27));
    for (int step = first; step < first + cells && step <= numbers->reputation_max; step++) {
        Rect cell = rect_in(track, 28 + (step - first) * 30.5F, 0, 33, track.h);
        Rgba face = step < 0 ? 0x74281EFF : PINE;
        draw_plate(ui->canvas, cell, 4, step == reputation ? GOLD : step == 0 ? WOOD : face);
        draw_text(ui, rect_inset(cell, 3, 0), signed_numeral(ui, step), .size = 20,
                  .colour = step == reputation ? INK : WHITE);
    }
}

static void draw_hand(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const View *view = board->view;
    int count = view->table.players[seat].hand_size;
    Rect label = rect_in(board->layout.seats[seat].hand, 0, 220, 216, 46);

    for (int position = 0; position < count; position++) {
        HotspotId id = HOTSPOT(AT_HAND_CARD, position, 0);
        Rect rect = layout_hand_card(&board->layout, position, count);
        board_hotspot(board, id, rect);
        draw_poker_card(
            ui, suit_of(&view->table, seat),
            view->seat == seat ? hand_card_at(view->hand, board->order, position) : NONE, rect);
    }
    if (has_bit(board->peekers, seat)) {
        button(ui, HOTSPOT(AT_PEEK, seat, 0), label, .label = say(ui, "table.peek"),
               .key = board->peek_key, .size = 22, .aside = true);
    } else {
        draw_heading(ui, label, say(ui, "table.hand"), 28);
    }
}

void draw_sheet(Board *board)
{
    Canvas *canvas = board->ui->canvas;
    Seat seat = board->layout.home;
    const Table *table = &board->view->table;
    Rect sheet = board->layout.seats[seat].panel;
    int suit = suit_of(table, seat);

    draw_plate(canvas, sheet, 18, colour_mix(suit_dark(suit), NIGHT, 0.42F));
    draw_ring(canvas, rect_inset(sheet, 3, 3), 15, seat == table->active ? 3 : 2,
              seat == table->active ? GOLD : suit_dark(suit));
    draw_leader_corner(board, seat);
    draw_crew(board, seat);
    draw_slot_tray(board, seat);
    draw_unused_marks(board, seat);
    draw_tech_counter(board, seat);
    draw_reputation_track(board, seat);
    draw_held_safes(board, seat);
    draw_hand(board, seat);
}
