#include "ui/table/layout.h"

#include "ui/cards/scoundrel.h"

const Rect TOWN_LAND = {-600, 0, 2660, TOWN_H};
const Rect TOWN_BUILDINGS = {0, 0, TOWN_W, TOWN_H};
const Rect LOCATION_SIGNS[LOCATION_COUNT] = {
    {148, 155, 160, 52}, {686, 147, 156, 52}, {1108, 161, 228, 52}};
const Rect SALOON_SIGN = {908, 416, 234, 44};
const Rect SHERIFF_SIGN = {89, 479, 274, 34};
const Rect JAIL_SIGN = {84, 565, 76, 27};

enum {
    WIDEST = 3200, /* beyond this the town's picture runs out */
    BOTTOM_H = 344,
    RIVALS_W = 460,
    RIVALS_MOST_W = 620,
    ROW_CARD_MIN_H = 104,
};

Rect layout_in_town(const TableLayout *layout, Rect rect)
{
    return rect_moved(rect, layout->town.x, layout->town.y);
}

/* These measures are those of art/town/README.md. */
static void lay_out_town(TableLayout *layout)
{
    static const Point first_safes[LOCATION_COUNT] = {{28, 292}, {558, 268}, {1026, 287}};
    Rect town = layout->town;

    for (int space = 0; space < SAFE_COUNT; space++) {
        Point first = first_safes[location_of(space)];
        layout->spaces[space] =
            rect_in(town, first.x + space % SAFES_PER_LOCATION * 84, first.y, 76, 80);
    }
    for (int space = 0; space < SALOON_SPACES; space++) {
        layout->saloon[space] = rect_in(town, 750 + space * 190, 491, SMALL_CARD_W, SMALL_CARD_H);
    }
    layout->saloon[TOP_DISCARD] = rect_in(town, 1336, 556, 92, 129);
    layout->trait_pile = rect_in(town, 632, 524, 72, 100);
    layout->job_pile = rect_in(town, 632, 625, 72, 100);
    layout->sheriff = rect_in(town, 30, 466, 402, 256);
    layout->jail = rect_in(town, 42, 598, 160, 106);
    layout->notices[NOTICE_SELL] = rect_in(town, 220, 566, 202, 40);
    layout->notices[NOTICE_BAIL] = rect_in(town, 220, 612, 202, 40);
    layout->notices[NOTICE_BRIBE] = rect_in(town, 220, 658, 202, 56);
    layout->buttons = rect_in(town, 436, 668, 190, 60);
    layout->tray = rect_in(town, 640, 412, 800, 318);
    layout->spotlight = rect_in(town, 330, 130, 400, 560);
}

static void lay_out_home(SeatLayout *seat, Rect strip)
{
    Rect sheet = rect_in(strip, 12, 0, 1664, 268);

    seat->panel = sheet;
    seat->leader = rect_in(sheet, 24, 12, 176, 176);
    seat->name = rect_in(sheet, 12, 168, 200, 36);
    seat->money = rect_in(sheet, 14, 212, 96, 44);
    seat->henchmen = rect_in(sheet, 114, 212, 99, 44);
    seat->crew_style = CREW_AS_CARDS;
    for (int space = 0; space < CREW_SPACES; space++) {
        seat->crew[space] = rect_in(sheet, 222 + space * 177, 15, SMALL_CARD_W, SMALL_CARD_H);
    }
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        seat->slots[slot] = rect_in(sheet, 1126 + (slot - 1) * 88, 24, 73, 102);
    }
    seat->marks = rect_in(sheet, 1114, 170, 238, 36);
    seat->tech = rect_in(sheet, 1356, 170, 66, 36);
    seat->reputation = rect_in(sheet, 1114, 216, 306, 36);
    seat->safes = rect_in(sheet, 1428, 174, 222, 76);
    seat->hand = rect_in(strip, 1690, 0, 216, 212);
}

/* A rival's crew is as large as the room allows: rows of text, two rows of faces, or one. */
static void lay_out_rival_crew(SeatLayout *seat, Rect room)
{
    const float gap = 6;
    float row_h = fminf(room.h / CREW_SPACES, 150) - gap;
    float in_one = fminf(room.w / CREW_SPACES, room.h) - gap;
    float in_two = fminf(room.w / 3, room.h / 2) - gap;
    float side = floorf(fmaxf(in_one, in_two));
    int across = in_two > in_one ? 3 : CREW_SPACES, rows = in_two > in_one ? 2 : 1;
    Point centre = rect_centre(room);

    seat->crew_style = row_h >= ROW_CARD_MIN_H ? CREW_AS_ROWS : CREW_AS_TILES;
    for (int space = 0; space < CREW_SPACES; space++) {
        int row = space / across, in_row = row ? CREW_SPACES - across : across;
        float pitch = fminf(room.w / across, side * 1.25F);
        Point tile = {centre.x + (space % across - (in_row - 1) / 2.0F) * pitch,
                      centre.y + (row - (rows - 1) / 2.0F) * (side + gap)};
        Point line = {centre.x, centre.y + (space - 2) * (row_h + gap)};
        seat->crew[space] = seat->crew_style == CREW_AS_ROWS
                                ? rect_around(line, room.w - gap, floorf(row_h))
                                : rect_around(tile, side, side);
    }
}

static void lay_out_rival(SeatLayout *seat, Rect panel)
{
    Rect footer = rect_in(panel, 10, panel.h - 39, panel.w - 20, 36);
    float slot_pitch = (panel.w - 236) / LAST_SLOT;

    seat->panel = panel;
    seat->leader = rect_in(panel, 4, 2, 48, 48);
    seat->name = rect_in(panel, 90, 4, panel.w - 240, 44);
    seat->doubt = rect_in(panel, panel.w - 146, 4, 140, 44);
    lay_out_rival_crew(seat, rect_in(panel, 6, 52, panel.w - 12, panel.h - 168));
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        seat->slots[slot] = rect_in(panel, 10 + (slot - 1) * slot_pitch, panel.h - 92, 32, 46);
    }
    seat->safes = rect_in(panel, panel.w - 224, panel.h - 116, 216, 73);
    seat->money = rect_in(footer, 0, 0, 84, 36);
    seat->reputation = rect_in(footer, footer.w * 0.22F, 0, 72, 36);
    seat->tech = rect_in(footer, footer.w * 0.41F, 0, 66, 36);
    seat->henchmen = rect_in(footer, footer.w * 0.61F, 1, 81, 34);
    seat->hand = rect_in(footer, footer.w - 62, 0, 62, 36);
    seat->marks = seat->leader;
}

TableLayout table_layout(Rect screen, int player_count, Seat home)
{
    Rect area = rect_around(rect_centre(screen), fminf(screen.w, WIDEST), screen.h);
    float rivals_w = fminf(RIVALS_W + (area.w - CANVAS_MIN_W) / 2, RIVALS_MOST_W);
    TableLayout layout = {.home = home};

    layout.sky = rect_in(area, 0, 0, area.w - rivals_w, area.h - BOTTOM_H);
    layout.town =
        rect_in(layout.sky, (layout.sky.w - TOWN_W) / 2, layout.sky.h - TOWN_H, TOWN_W, TOWN_H);
    lay_out_town(&layout);
    layout.day = rect_in(area, 14, 12, 400, 60);
    layout.tools = rect_in(area, 426, 14, 54, 54);
    layout.log = rect_in(layout.sky, layout.sky.w - 424, layout.sky.h + 4, 424, 52);
    layout.prompt = rect_in(layout.sky, 12, layout.sky.h + 4, layout.sky.w - 444, 52);
    lay_out_home(&layout.seats[home],
                 rect_in(area, (area.w - CANVAS_MIN_W) / 2, area.h - 276, CANVAS_MIN_W, 268));
    layout.seats[home].doubt = rect_moved(layout.buttons, 0, -layout.buttons.h - 12);

    float pitch = (area.h - 290) / (player_count - 1);
    for (int i = 1; i < player_count; i++) {
        lay_out_rival(
            &layout.seats[(home + i) % player_count],
            rect_in(area, layout.sky.w + 9, 10 + (i - 1) * pitch, rivals_w - 20, pitch - 8));
    }
    return layout;
}

Rect layout_held_safe(const TableLayout *layout, Seat seat, int index, int count)
{
    Rect row = layout->seats[seat].safes;
    float width = row.h * 76 / 80;
    float pitch = count > 1 ? fminf((row.w - width) / (count - 1), width + 5) : 0;

    return rect_in(row, index * pitch, 0, width, row.h);
}

int layout_safe_places(const Table *table, const Deck *deck, Seat seat)
{
    int places = table_safe_limit(table, deck, seat) - table->day + table->days;
    int held = count_bits(table->players[seat].safes);

    return held > places ? held : places;
}

Rect layout_safe(const TableLayout *layout, const Table *table, const Deck *deck, SafeId safe)
{
    Seat holder = table->safes[safe].holder;

    if (holder == NONE) {
        return layout->spaces[table->safes[safe].space];
    }
    return layout_held_safe(layout, holder,
                            count_bits(table->players[holder].safes & (bit(safe) - 1)),
                            layout_safe_places(table, deck, holder));
}

Rect layout_hand_card(const TableLayout *layout, int position, int count)
{
    Point centre = rect_centre(layout->seats[layout->home].hand);
    int row = position / 2, in_row = count - row * 2 > 1 ? 2 : 1;

    if (count <= 2) {
        return rect_around((Point){centre.x + (position - (count - 1) / 2.0F) * 110, centre.y}, 102,
                           143);
    }
    return rect_around((Point){centre.x + (position % 2 - (in_row - 1) / 2.0F) * 88,
                               centre.y + (row - 0.5F) * 108},
                       73, 102);
}

Rect layout_tool(const TableLayout *layout, int index)
{
    return rect_moved(layout->tools, index * 62, 0);
}

Rect layout_tray_safe(const TableLayout *layout)
{
    return rect_in(layout->tray, 28, 34, 228, 240);
}

Rect layout_prisoner(const TableLayout *layout, Seat seat, int player_count)
{
    float pitch = layout->jail.w / player_count;

    return rect_around((Point){layout->jail.x + (seat + 0.5F) * pitch, layout->jail.y + 46}, 39,
                       52);
}

Rect layout_henchman(const TableLayout *layout, Seat seat, int index)
{
    Rect row = layout->seats[seat].henchmen;

    return rect_in(row, index * row.w / HENCHMEN, 0, row.h * 0.75F, row.h);
}

Rect layout_doubter(const TableLayout *layout, Seat owner, Slot slot, SeatSet doubters, Seat seat)
{
    Rect card = layout->seats[owner].slots[slot];
    bool home = owner == layout->home;
    float place = count_bits(doubters & (bit(seat) - 1)) - (count_bits(doubters) - 1) / 2.0F;
    Point at = {rect_centre(card).x + place * (home ? 23 : 11), home ? card.y + 70 : card.y - 9};

    return home ? rect_around(at, 42, 56) : rect_around(at, 25.5F, 34);
}
