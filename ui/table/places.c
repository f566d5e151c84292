/* The places of pieces that come and go, within the rectangles of layout.c. */
#include "ui/table/layout.h"

Rect layout_held_safe(const TableLayout *layout, Seat seat, int index, int count)
{
    enum { MOST_W = 84, HEADROOM = 14, GAP = 4 };
    Rect row = layout->seats[seat].safes;

    cut_top(&row, HEADROOM, 0); /* for the marks */
    cut_bottom(&row, GAP, 0);

    Rect cell = rect_column(row, index, at_least(count, 2), GAP);
    return rect_fitted(rect_around(rect_centre(cell), fminf(cell.w, MOST_W), cell.h), SAFE_SHAPE);
}

int safe_limit_on(const Table *table, const Deck *deck, Seat seat, int day)
{
    Table then = *table;

    then.day = day;
    return table_safe_limit(&then, deck, seat);
}

/* The sheet also shows the places that later days will open. A panel is narrow, so it never shrinks
 * its safes to show an empty place. */
int layout_safe_places(const TableLayout *layout, const Table *table, const Deck *deck, Seat seat)
{
    int limit = table_safe_limit(table, deck, seat);

    return at_least(count_bits(table->players[seat].safes),
                    layout->seats[seat].sheet
                        ? at_least(limit, safe_limit_on(table, deck, seat, table->days))
                        : at_most(2, limit));
}

Rect layout_safe(const TableLayout *layout, const Table *table, const Deck *deck, SafeId safe)
{
    Seat holder = table->safes[safe].holder;

    if (holder == NONE) {
        return layout->spaces[table->safes[safe].space];
    }
    return layout_held_safe(layout, holder,
                            count_bits(table->players[holder].safes & (bit(safe) - 1)),
                            layout_safe_places(layout, table, deck, holder));
}

Rect layout_dial(Rect safe)
{
    float side = fmaxf(safe.w * 0.5F, 32);

    return rect_around((Point){rect_centre(safe).x, rect_bottom(safe) - side * 0.22F}, side * 1.15F,
                       side);
}

/* Two to a row, from the top, which leaves the foot of the safe for its value. */
Rect layout_mark(Rect rect, const Safe *safe, Seat seat)
{
    enum { LEAST_SIDE = 40 };
    int count = 0, index = 0;

    for (Seat other = 0; other < MAX_PLAYERS; other++) {
        count += safe->marks[other] != NONE;
        index += safe->marks[other] != NONE && other < seat;
    }
    int row = index / 2, in_row = at_most(2, count - 2 * row);
    float side = fmaxf(rect.w * (count == 1 ? 0.76F : 0.64F), LEAST_SIDE);
    /* A second row keeps its numbers above the dial, which stops shrinking before the safe does. */
    float clear_of_dial = layout_dial(rect).y - rect.y - side * 1.12F;
    float top = rect.y + (count > 2 ? fminf(rect.h * 0.04F, clear_of_dial) : rect.h * 0.2F);
    Point at = {rect_centre(rect).x + (index % 2 - (in_row - 1) / 2.0F) * rect.w * 0.53F,
                top + row * side * 0.74F};

    return rect_around(at, side, side);
}

Rect layout_hand_card(const TableLayout *layout, int position, int count)
{
    enum { GAP = 10 };
    Rect hand = layout->seats[layout->home].hand;
    int row = position / 2, in_row = at_most(2, count - row * 2);
    Rect line = rect_row(hand, row, (count + 1) / 2, GAP);
    Rect card = rect_fitted(rect_column(line, 0, 2, GAP), CARD_SHAPE);

    line = rect_around(rect_centre(line), line.w, card.h);
    return centred_cell(line, position % 2, in_row, card.w + GAP, card.w);
}

Rect layout_tool(const TableLayout *layout, int index)
{
    return rect_column(layout->tools, index, TOOL_PLACES, 4);
}

Rect layout_tray_safe(const TableLayout *layout)
{
    Rect room = rect_inset(layout->tray, 24, 24);

    return cut_left(&room, room.h * SAFE_SHAPE, 0);
}

Rect layout_prisoner(const TableLayout *layout, Seat seat, int player_count)
{
    enum { HEIGHT = 52, RAISED = 7 };
    Rect bay = rect_column(layout->jail, seat, player_count, 0);

    return rect_around(rect_centre(rect_moved(bay, 0, -RAISED)), HEIGHT * HENCHMAN_SHAPE, HEIGHT);
}

Rect layout_henchman(const TableLayout *layout, Seat seat, int index)
{
    return rect_fitted(rect_column(layout->seats[seat].henchmen, index, HENCHMEN, 0),
                       HENCHMAN_SHAPE);
}

Rect layout_doubter(Rect card, SeatSet doubters, Seat seat)
{
    Rect row = cut_bottom(&card, fminf(card.h * 0.46F, card.w * 0.7F), 0);
    float w = row.h * HENCHMAN_SHAPE;
    int count = count_bits(doubters);
    float pitch = fminf(w, (row.w - w * 0.8F) / at_least(1, count - 1));

    return centred_cell(row, count_bits(doubters & (bit(seat) - 1)), count, pitch, w);
}
