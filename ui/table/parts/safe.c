/* Safes as they stand on the table, with marks that read from across the room. */
#include "ui/table/parts/parts.h"

#define NUMBER_SHARE 0.72F

static void draw_marks(Board *board, const Table *table, const Safe *safe, Rect rect)
{
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (safe->marks[seat] != NONE) {
            draw_suit(board->ui, suit_of(table, seat), layout_mark(rect, safe, seat));
        }
    }
    /* A second pass, so that no mark lies over a neighbour's number. */
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (safe->marks[seat] != NONE) {
            draw_mark_number(board->ui, board->deck->numbers.marks[safe->marks[seat]],
                             layout_mark(rect, safe, seat), NUMBER_SHARE);
        }
    }
}

void draw_table_safe(Board *board, const View *view, SafeId safe, Rect rect)
{
    Ui *ui = board->ui;
    int value = view_safe_value(view, board->deck, safe);
    Rect dial = layout_dial(rect);
    float side = dial.h;

    draw_shut_safe(ui, location_of(safe), rect);
    draw_marks(board, &view->table, &view->table.safes[safe], rect);
    if (view_sheet(view, safe) != NO_RULE) { /* it shares the dial's place */
        float aside = value >= 0 ? side * 0.45F : 0;
        dial = rect_moved(rect_around(rect_centre(dial), side * 0.9F, side), -aside, 0);
        draw_sheet_emblem(board, view, view_sheet(view, safe),
                          rect_moved(rect_around(rect_centre(dial), side, side), 2.05F * aside, 0));
    }
    if (value >= 0) {
        draw_plate(ui->canvas, dial, 9, DEEP_TEAL);
        draw_ring(ui->canvas, rect_inset(dial, 2, 2), 7, 2, TEAL);
        draw_text(ui, dial, numeral(ui, value), .size = floorf(side * 0.86F), .colour = PALE_TEAL);
    }
}

const char *contents_label(const Board *board, const View *view, SafeId safe)
{
    Seat holder = view->table.safes[safe].holder;
    Seat seat = holder == NONE ? view->seat : holder;

    return worth_label(board->ui, view, board->deck, safe, seat,
                       seat == SEAT_ROOM ? "" : board->names[seat]);
}

/* On the sheet it says what it is, or the day on which it opens. */
static void draw_safe_place(Board *board, Seat seat, int index, Rect rect)
{
    Ui *ui = board->ui;
    const Table *table = &board->settled->table;
    int day = table->day;

    board_hotspot(board, HOTSPOT(AT_SAFE_PLACE, seat, index), rect);
    draw_box(ui->canvas, rect, 10, EMPTY_PLACE);
    if (!board->layout.seats[seat].sheet) {
        draw_picture_tinted(ui->canvas, "pieces/icon-steal", rect_scaled(rect, 0.5F),
                            colour_faded(WHITE, 0.14F));
        return;
    }
    while (day < table->days && safe_limit_on(table, board->deck, seat, day) <= index) {
        day++;
    }
    bool open = day <= at_least(table->day, 1);

    if (open) {
        draw_ring(ui->canvas, rect, 10, 1.5F, colour_faded(PAPER, 0.4F));
    }
    draw_paragraph(ui, rect_inset(rect, 1, 2),
                   say(ui, open ? "table.safe_room" : "table.safe_later", numeral(ui, day)),
                   .size = MIN_TEXT_SIZE, .colour = open ? WHITE : MIST);
}

void draw_held_safes(Board *board, Seat seat)
{
    const Table *table = &board->view->table;
    int places = layout_safe_places(&board->layout, &board->settled->table, board->deck, seat);
    uint32_t safes = board->settled->table.players[seat].safes;

    for (int i = 0; i < places; i++) {
        Rect rect = layout_held_safe(&board->layout, seat, i, places);
        SafeId safe = safes ? take_bit(&safes) : NONE;
        if (safe != NONE && has_bit(table->players[seat].safes, safe)) {
            board_hotspot(board, HOTSPOT(AT_SAFE, safe, 0), rect);
            draw_table_safe(board, board->view, safe, rect);
            continue;
        }
        draw_safe_place(board, seat, i, rect);
    }
}
