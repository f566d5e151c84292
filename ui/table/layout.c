#include "ui/table/layout.h"

#include "ui/cards/scoundrel.h"

/* The town's measures are those of art/town/README.md. */
const Rect TOWN_LAND = {-542, -53, 2405, 665};
const Rect TOWN_BUILDINGS = {0, 0, TOWN_W, TOWN_H};
const Rect LOCATION_SIGNS[LOCATION_COUNT] = {
    {128, 106, 156, 50}, {613, 101, 156, 50}, {1018, 107, 173, 50}};
const Rect SALOON_SIGN = {790, 319, 202, 38};
const Rect SHERIFF_SIGN = {83, 355, 274, 34};
const Rect JAIL_SIGN = {78, 441, 76, 27};

static const Point FIRST_SAFES[LOCATION_COUNT] = {{12, 204}, {486, 188}, {912, 202}};
static const Rect FIRST_SALOON_CARD = {616, 367, SMALL_CARD_W, SMALL_CARD_H},
                  DISCARD_PILE = {1202, 432, 92, 129}, TRAIT_PILE = {498, 400, 72, 100},
                  JOB_PILE = {498, 501, 72, 100}, SHERIFFS_OFFICE = {24, 342, 402, 256},
                  JAIL_CELL = {36, 474, 160, 106}, BANK = {440, 290, 40, 40},
                  NOTICES[NOTICE_COUNT] = {{214, 442, 202, 40},
                                           {214, 488, 202, 40},
                                           {214, 534, 202, 56}},
                  TRAY = {470, 310, 840, 296}, SPOTLIGHT = {200, 26, 400, 560},
                  BANNER = {110, 8, 1100, 84};

enum { SAFE_W = 76, SAFE_H = 80, SAFE_PITCH = 81, SALOON_PITCH = 190 };

enum {
    GAP = 6,
    WIDEST = 3160, /* beyond this the town's picture runs out */
    SHEET_H = 252,
    CLAIM_H = 206,
    CLAIM_MOST_W = 1560,
    COLUMN_MOST_W = 760,
    TOOLS_H = 52,
    CHANGE_H = 24,
    PANEL_MOST_H = 376,
    SPARE_LEAST_H = 200,
};

Rect layout_in_town(const TableLayout *layout, Rect rect)
{
    return rect_moved(rect, layout->town.x, layout->town.y);
}

static void lay_out_town(TableLayout *layout)
{
    for (int space = 0; space < SAFE_COUNT; space++) {
        Point first = FIRST_SAFES[location_of(space)];
        layout->spaces[space] =
            rect_in(layout->town, first.x + space % SAFES_PER_LOCATION * SAFE_PITCH, first.y,
                    SAFE_W, SAFE_H);
    }
    for (int space = 0; space < SALOON_SPACES; space++) {
        layout->saloon[space] =
            layout_in_town(layout, rect_moved(FIRST_SALOON_CARD, space * SALOON_PITCH, 0));
    }
    for (Notice notice = 0; notice < NOTICE_COUNT; notice++) {
        layout->notices[notice] = layout_in_town(layout, NOTICES[notice]);
    }
    layout->saloon[TOP_DISCARD] = layout_in_town(layout, DISCARD_PILE);
    layout->trait_pile = layout_in_town(layout, TRAIT_PILE);
    layout->job_pile = layout_in_town(layout, JOB_PILE);
    layout->sheriff = layout_in_town(layout, SHERIFFS_OFFICE);
    layout->jail = layout_in_town(layout, JAIL_CELL);
    layout->bank = layout_in_town(layout, BANK);
    layout->tray = layout_in_town(layout, TRAY);
    layout->spotlight = layout_in_town(layout, SPOTLIGHT);
    layout->banner = layout_in_town(layout, BANNER);
}

static void lay_out_news(TableLayout *layout)
{
    enum { NEWS_H = 88, SHEETS_W = 300, TOMORROW_W = 450 };
    Rect row = rect_inset(layout->town, GAP, 0);

    row.h = NEWS_H;
    layout->sheets = cut_right(&row, SHEETS_W, GAP);
    layout->tomorrow = cut_right(&row, TOMORROW_W, GAP);
    layout->today = row;
}

/* At the right edge of a large portrait, between the chain's number and the name. */
static Rect badge_on(Rect portrait)
{
    enum { SIDE = 60, OVERHANG = 8, DROP = 76 };

    return rect_in(portrait, portrait.w - SIDE + OVERHANG, DROP, SIDE, SIDE);
}

static void lay_out_claim(TableLayout *layout, Rect panel)
{
    enum { PADDING = 8, LEADER_W = 160, PROMPT_H = 50, WORDS_H = 50, ANSWERS_W = 180 };
    const float words_share = 0.37F;
    ClaimLayout *claim = &layout->claim;
    Rect room = rect_inset(panel, PADDING, PADDING);

    claim->panel = panel;
    claim->name = cut_left(&room, LEADER_W, PADDING);
    claim->leader = cut_top(&claim->name, LEADER_W, -GAP);
    claim->talent = badge_on(claim->leader);
    claim->heading = room;
    claim->card = cut_left(&room, room.h * CARD_SHAPE, PADDING);
    layout->prompt = cut_bottom(&room, PROMPT_H, GAP);
    claim->deeds = cut_left(&room, room.w * words_share, PADDING);
    claim->heading.w = rect_right(claim->deeds) - claim->heading.x;
    claim->heading.h = claim->deeds.h;
    claim->words = cut_top(&claim->deeds, WORDS_H, 2);
    claim->note = claim->evidence = room;
    claim->answers = cut_right(&claim->evidence, ANSWERS_W, PADDING);
}

static void lay_out_crew(SeatLayout *seat, Rect row, float gap)
{
    for (int space = 0; space < CREW_SPACES; space++) {
        Rect cell = rect_column(row, space, CREW_SPACES, gap);
        seat->crew[space] = cell.h < cell.w ? rect_fitted(cell, 1) : cell;
    }
}

static void lay_out_slots(SeatLayout *seat, Rect row, float gap)
{
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        seat->slots[slot] = rect_column(row, slot - FIRST_SLOT, LAST_SLOT, gap);
    }
}

static SeatLayout lay_out_sheet(Rect sheet, bool shared)
{
    enum {
        PADDING = 7,
        SPACING = 12,
        LEADER_W = 176,
        NAME_H = 34,
        SCORE_H = 56,
        HAND_W = 190,
        PEEK_H = 42,
        SLOTS_H = 132,
        SAFES_W = 290,
        MONEY_W = 112,
        HENCHMEN_W = 100,
    };
    SeatLayout seat = {.sheet = true, .panel = sheet};
    Rect room = rect_inset(sheet, SPACING, PADDING);

    seat.leader = cut_left(&room, LEADER_W, SPACING);
    seat.score = cut_bottom(&seat.leader, SCORE_H, GAP);
    seat.name = rect_in(seat.leader, 0, seat.leader.h - NAME_H + 2, LEADER_W, NAME_H);
    seat.change = rect_in(seat.name, 0, -CHANGE_H, LEADER_W, CHANGE_H);
    seat.talent = rect_moved(badge_on(seat.leader), 0, -CHANGE_H);
    lay_out_crew(&seat, cut_left(&room, CREW_SPACES * (SMALL_CARD_W + GAP) - GAP, SPACING), GAP);
    seat.hand = cut_right(&room, HAND_W, SPACING);
    seat.peek = cut_bottom(&seat.hand, shared ? PEEK_H : 0, shared ? GAP : 0);
    room = rect_inset(room, 0, 3);
    lay_out_slots(&seat, cut_top(&room, SLOTS_H, GAP), GAP + 2);
    seat.safes = cut_left(&room, SAFES_W, SPACING);
    seat.marks = rect_row(room, 0, 2, 0);
    seat.reputation = rect_row(room, 1, 2, 0);
    seat.money = cut_left(&seat.reputation, MONEY_W, 0);
    seat.henchmen = cut_right(&seat.reputation, HENCHMEN_W, 0);
    return seat;
}

/* The crew is always one row. In a tall panel it has the whole width, and in a short one it
 * shares that with the safes. */
static void lay_out_panel_body(SeatLayout *seat, Rect body)
{
    enum {
        TILE_GAP = 4,
        CAPTION_H = 45, /* of a tile: its slots and its gist */
        CHANGE_MOST_W = 380,
        CHANGE_LEAST_BODY_H = 160,
        TALL = 270,
        SLOTS_LEAST_H = 68,
        FOOT_H = 34,
        HENCHMEN_W = 78
    };
    const float side_share = 0.35F;
    bool tall = body.h >= TALL;

    if (!tall) {
        seat->safes = cut_right(&body, body.w * side_share, GAP);
        seat->hand = cut_bottom(&seat->safes, FOOT_H, 0);
    }
    if (body.h >= CHANGE_LEAST_BODY_H) { /* or else the marks need its room */
        seat->change = cut_top(tall ? &body : &seat->safes, CHANGE_H, tall ? TILE_GAP : 0);
        seat->change = cut_right(&seat->change, fminf(seat->change.w, CHANGE_MOST_W), 0);
    }
    float tile_h = rect_column(body, 0, CREW_SPACES, TILE_GAP).w + CAPTION_H;
    tile_h = fminf(tile_h, fminf(body.h - TILE_GAP - SLOTS_LEAST_H, body.h * 0.6F));
    lay_out_crew(seat, cut_top(&body, tile_h, TILE_GAP), TILE_GAP);
    if (tall) {
        seat->safes = cut_right(&body, body.w * side_share, GAP);
        seat->hand = cut_bottom(&body, FOOT_H + GAP, GAP);
    }
    lay_out_slots(seat, body, TILE_GAP);
    seat->henchmen = cut_left(&seat->hand, HENCHMEN_W * seat->hand.h / FOOT_H, GAP);
    seat->hand = seat->peek = cut_right(&seat->hand, fminf(seat->hand.w, 2 * HENCHMEN_W), 0);
}

static SeatLayout lay_out_panel(Rect panel)
{
    enum { LOW = 220, SCORE_W = 132, REPUTATION_W = 72, MONEY_W = 86 };
    SeatLayout seat = {.panel = panel};
    Rect body = panel;

    seat.header = cut_top(&body, panel.h < LOW ? 44 : 50, 0);
    seat.name = rect_inset(seat.header, 3, 2);
    seat.leader = seat.marks = cut_left(&seat.name, seat.name.h, GAP);
    seat.talent = rect_moved(seat.leader, seat.leader.w + 2, 0);
    seat.score = cut_right(&seat.name, SCORE_W, GAP);
    seat.reputation = rect_inset(cut_right(&seat.name, REPUTATION_W, 0), 0, 2);
    seat.money = rect_inset(cut_right(&seat.name, MONEY_W, GAP), 0, 2);
    lay_out_panel_body(&seat, rect_inset(rect_moved(body, 0, -1), GAP, panel.h < LOW ? 2 : 4));
    return seat;
}

static void lay_out_panels(TableLayout *layout, Rect column, int player_count)
{
    int count = layout->shared ? player_count : player_count - 1;
    Seat first = layout->shared ? 0 : layout->home + 1;
    float h = fminf(floorf(rect_row(column, 0, count, GAP).h), PANEL_MOST_H);

    for (int i = 0; i < count; i++) {
        Seat seat = (first + i) % player_count;
        *(seat == layout->home ? &layout->home_panel : &layout->seats[seat]) =
            lay_out_panel(cut_top(&column, h, GAP));
    }
    layout->spare = column.h >= SPARE_LEAST_H ? column : (Rect){0};
}

static void lay_out_column(TableLayout *layout, Rect column, int player_count)
{
    layout->day = cut_top(&column, TOOLS_H, GAP);
    layout->tools = cut_right(&layout->day, TOOL_PLACES * (TOOLS_H + 4) - 4, GAP);
    layout->column = column;
    lay_out_panels(layout, column, player_count);
}

void layout_add_goals(TableLayout *layout, int player_count, float height)
{
    layout->goals = cut_top(&layout->column, height, GAP);
    lay_out_panels(layout, layout->column, player_count);
}

TableLayout table_layout(Rect screen, int player_count, Seat home, bool shared)
{
    Rect room = rect_around(rect_centre(screen), fminf(screen.w, WIDEST), screen.h);
    float column_w = fminf((room.w + CANVAS_MIN_W) / 2 - TOWN_W, COLUMN_MOST_W);
    TableLayout layout = {.home = home, .shared = shared};

    Rect bottom = cut_bottom(&room, SHEET_H + 4, 4);
    layout.seats[home] = lay_out_sheet(
        rect_in(bottom, (bottom.w - CANVAS_MIN_W) / 2 + GAP, 0, CANVAS_MIN_W - 2 * GAP, SHEET_H),
        shared);

    Rect column = rect_inset(cut_right(&room, column_w, 0), GAP, 0);
    cut_top(&column, 4, 0);
    lay_out_column(&layout, column, player_count);

    Rect band = cut_bottom(&room, CLAIM_H, 2);
    band = rect_around(rect_centre(band), fminf(band.w - GAP, CLAIM_MOST_W), band.h);
    lay_out_claim(&layout, rect_moved(band, GAP / 2.0F, 0));

    layout.sky = room;
    layout.town = rect_in(room, (room.w - TOWN_W) / 2, room.h - TOWN_H, TOWN_W, TOWN_H);
    lay_out_town(&layout);
    lay_out_news(&layout);
    return layout;
}
