/* The pieces that stand in the town: safes, the saloon's cards, and the Sheriff's Office. */
#include "engine/rules/names.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

static void draw_sign(Board *board, Rect in_town, const char *key, float size)
{
    draw_text(board->ui, layout_in_town(&board->layout, in_town), say(board->ui, key), .size = size,
              .colour = WHITE, .font = FONT_SIGN, .outlined = true);
}

static void draw_location_sign(Board *board, Location location)
{
    Ui *ui = board->ui;
    Rect sign = layout_in_town(&board->layout, LOCATION_SIGNS[location]);
    const Portrait *pieces = &board->deck->pieces[location * PIECES_PER_LOCATION];
    const char *values[PIECES_PER_LOCATION] = {0};

    board_hotspot(board, HOTSPOT(AT_SIGN, location, 0), sign);
    draw_sign(board, rect_in(LOCATION_SIGNS[location], 0, 0, sign.w, 24),
              format(ui, "place.%s", location_name(location)), 23);
    for (int i = 0; i < PIECES_PER_LOCATION; i++) {
        int place = 0; /* in rising order, however the deck lists them */
        for (int other = 0; other < PIECES_PER_LOCATION; other++) {
            place += pieces[other].value < pieces[i].value ||
                     (pieces[other].value == pieces[i].value && other < i);
        }
        values[place] = numeral(ui, pieces[i].value);
    }
    for (int place = 1; place < PIECES_PER_LOCATION; place++) {
        values[0] = format(ui, "%s  %s", values[0], values[place]);
    }
    draw_text(ui, rect_around((Point){rect_centre(sign).x, sign.y + 37}, 166, 26), values[0],
              .size = 27, .colour = GOLD, .outlined = true);
}

/* It hangs under a location's sign. */
static void draw_shut_notice(Board *board, Location location)
{
    enum { NOTICE_H = 34, OVERHANG = 14 };
    Rect sign = layout_in_town(&board->layout, LOCATION_SIGNS[location]);

    draw_tag(board->ui, rect_in(sign, -OVERHANG, sign.h + 2, sign.w + 2 * OVERHANG, NOTICE_H),
             say(board->ui, "news.shut"), CORAL);
}

/* An eye, and the suit of each other player who has looked inside without leaving a mark. */
static void draw_lookers(Board *board, const Safe *safe, Rect rect)
{
    enum { SIDE = 20, DROP = 22 };
    const Table *table = &board->view->table;
    uint32_t seats = safe->seen_by & table_rivals(table, board->view->seat);

    for (Seat seat = 0; seat < table->player_count; seat++) {
        seats &= safe->marks[seat] == NONE ? EVERYONE : ~bit(seat);
    }
    if (!seats) {
        return;
    }
    int places = 1 + count_bits(seats);
    Rect tag = rect_around((Point){rect_centre(rect).x, rect_bottom(rect) + DROP},
                           fminf(places * SIDE, rect.w), SIDE);
    draw_box(board->ui->canvas, rect_inset(tag, -2, -1), SIDE / 2.0F, NIGHT);
    draw_picture(board->ui->canvas, "pieces/eye", rect_column(tag, 0, places, 0));
    for (int i = 1; seats; i++) {
        draw_suit(board->ui, suit_of(table, take_bit(&seats)), rect_column(tag, i, places, 0));
    }
}

static void draw_town_safes(Board *board)
{
    const Table *table = &board->view->table;

    for (int space = 0; space < SAFE_COUNT; space++) {
        SafeId safe = table->town[space];
        Rect rect = board->layout.spaces[space];
        if (safe == NONE) {
            draw_picture(board->ui->canvas, "pieces/safe-gone", rect);
        } else {
            board_hotspot(board, HOTSPOT(AT_SAFE, safe, 0), rect);
        }
    }
    /* A second pass, so that no halo lies over a neighbour. */
    for (int space = 0; space < SAFE_COUNT; space++) {
        SafeId safe = table->town[space];
        if (safe != NONE) {
            draw_table_safe(board, board->view, safe, board->layout.spaces[space]);
            draw_lookers(board, &table->safes[safe], board->layout.spaces[space]);
        }
    }
}

static void draw_pile(Board *board, Rect rect, const char *picture, const char *label)
{
    board_hotspot(board, HOTSPOT(AT_PILES, 0, rect.y == board->layout.job_pile.y), rect);
    if (board->view->table.pile_size > 0) {
        draw_picture(board->ui->canvas, picture, rect);
    } else {
        draw_plate(board->ui->canvas, rect, 9, WOOD);
    }
    draw_text(board->ui, rect_in(rect, 3, 62, 62, 26), say(board->ui, label), .size = 20,
              .colour = WHITE, .outlined = true);
}

static void draw_discards(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Rect rect = board->layout.saloon[TOP_DISCARD];

    board_hotspot(board, HOTSPOT(AT_SALOON, TOP_DISCARD, 0), rect);
    draw_plate(ui->canvas, rect, 11, table->discard_count ? WHITE : WOOD);
    if (table->discard_count) {
        draw_card_tile(ui, scoundrel_card(board->deck, table_on_offer(table, TOP_DISCARD)),
                       rect_in(rect, 0, 0, rect.w, rect.w));
    }
    draw_text(ui, rect_in(rect, 5, 96, rect.w - 10, 28), say(ui, "table.discard"), .size = 21,
              .colour = table->discard_count ? INK : MIST);
}

static void draw_saloon(Board *board)
{
    const Table *table = &board->view->table;

    draw_sign(board, SALOON_SIGN, "place.saloon", 36);
    for (int space = 0; space < SALOON_SPACES; space++) {
        HotspotId id = HOTSPOT(AT_SALOON, space, 0);
        if (!scoundrel_exists(table->saloon[space])) {
            continue;
        }
        ScoundrelCard card = scoundrel_card(board->deck, table->saloon[space]);
        if (offers_find(&board->offers, id)) {
            int discount = table->decision.purpose == PURPOSE_HIRE ? table->decision.amount : 0;
            card.cost =
                table_hire_cost(table, board->deck, table->active, card.scoundrel, discount);
        } else {
            card.cost = table_figure(table, board->deck, table->active, FIGURE_HIRE, card.cost);
        }
        board_hotspot(board, id, board->layout.saloon[space]);
        draw_small_card(board->ui, card, board->layout.saloon[space]);
    }
    draw_pile(board, board->layout.trait_pile, "pieces/deck-traits", "table.traits");
    draw_pile(board, board->layout.job_pile, "pieces/deck-jobs", "table.jobs");
    draw_discards(board);
}

static void draw_jail(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;

    board_hotspot(board, HOTSPOT(AT_JAIL, 0, 0), board->layout.jail);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (table->players[seat].jailed) {
            draw_henchman(ui, suit_of(table, seat),
                          layout_prisoner(&board->layout, seat, table->player_count));
        }
    }
    draw_picture(ui->canvas, "town/jail-bars", board->layout.jail);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        Rect prisoner = layout_prisoner(&board->layout, seat, table->player_count);
        if (table->players[seat].jailed) {
            draw_text(ui, rect_in(prisoner, 0, 56, prisoner.w, 24),
                      format(ui, "×%d", table->players[seat].jailed), .size = 22, .colour = WHITE,
                      .outlined = true);
        }
    }
    Rect sign = layout_in_town(&board->layout, JAIL_SIGN);
    draw_plate(ui->canvas, sign, 5, PAPER);
    draw_text(ui, rect_inset(sign, 5, 0), say(ui, "place.jail"), .size = 20, .colour = INK,
              .font = FONT_SIGN);
}

static void draw_notice(Board *board, HotspotId id, Rect rect, const char *label, const char *price)
{
    Ui *ui = board->ui;
    bool barred = offers_find(&board->offers, id) && !board_allows(board, id);
    Rect row = rect_in(rect, 8, 2, rect.w - 15, 36);
    TextStyle style = {.size = 22, .colour = barred ? FADED_INK : RUST, .align = ALIGN_RIGHT};

    board_hotspot(board, id, rect);
    draw_plate(ui->canvas, rect, 6, barred ? OLD_PAPER : WHITE);
    typeset_line(&ui->type, row, price, style);
    row.w -= typeset_width(&ui->type, price, style) + 3;
    draw_text(ui, row, label, .size = 21, .colour = barred ? FADED_INK : INK, .align = ALIGN_LEFT);
}

/* One person alone always sees their own prices. */
static void draw_notices(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Seat seat = board_customer(board);
    const Rect *notices = board->layout.notices;
    Rect bail = notices[NOTICE_BAIL], bribe = notices[NOTICE_BRIBE];

    draw_notice(board, HOTSPOT(AT_NOTICE, NOTICE_SELL, 0), notices[NOTICE_SELL],
                say(ui, "sheriff.sell"),
                format(ui, "+$%d", table_sale_price(table, board->deck, seat)));
    for (int count = 1; count <= MAX_BAIL; count++) {
        draw_notice(board, HOTSPOT(AT_NOTICE, NOTICE_BAIL, count),
                    rect_in(bail, (count - 1) * 103, 0, 99, bail.h),
                    say(ui, "sheriff.bail", numeral(ui, count)),
                    format(ui, "$%d", table_bail_cost(table, board->deck, seat, count)));
    }
    draw_notice(board, HOTSPOT(AT_NOTICE, NOTICE_BRIBE, 0), bribe, say(ui, "sheriff.bribe"),
                format(ui, "$%d", table_bribe_cost(table, board->deck, seat)));
    draw_text(ui, rect_in(bribe, 8, 31, 186, 21),
              say(ui, table_takes_bribes(table, board->deck, seat) ? "sheriff.bribe_open"
                                                                   : "sheriff.bribe_shut"),
              .size = 20, .colour = FADED_INK, .align = ALIGN_LEFT);
}

/* The front goes in to look. Each notice under it takes its offer at once. */
static void draw_sheriff(Board *board)
{
    enum { ROOM_FOR_GLOWS = 18 };
    Rect front = board->layout.sheriff;

    front.h = board->layout.notices[NOTICE_SELL].y - ROOM_FOR_GLOWS - front.y;
    board_hotspot(board, HOTSPOT(AT_SHERIFF, 0, 0), front);
    draw_sign(board, SHERIFF_SIGN, "place.sheriff", 27);
    draw_jail(board);
    draw_notices(board);
}

/* A safe is weighed against the signs, the other safes, what is for hire and what one has. */
static void keep_town_clear(Board *board)
{
    const TableLayout *layout = &board->layout;
    Hotspots *hotspots = &board->ui->hotspots;

    hotspots_keep_clear(hotspots, layout->seats[layout->home].panel);
    for (Location location = 0; location < LOCATION_COUNT; location++) {
        const Rect *spaces = &layout->spaces[location * SAFES_PER_LOCATION];

        hotspots_keep_clear(hotspots, layout_in_town(layout, LOCATION_SIGNS[location]));
        hotspots_keep_clear(hotspots, rect_spanning(spaces[0], spaces[SAFES_PER_LOCATION - 1]));
    }
    hotspots_keep_clear(hotspots,
                        rect_spanning(layout->saloon[0], layout->saloon[SALOON_SPACES - 1]));
}

void draw_town(Board *board)
{
    const Table *table = &board->view->table;
    int pointed_at = hotspot_kind(board->ui->hotspots.hot);

    for (Location location = 0; location < LOCATION_COUNT; location++) {
        draw_location_sign(board, location);
    }
    draw_town_safes(board);
    for (uint32_t shut = table_shut(table, board->deck, table->active); shut;) {
        draw_shut_notice(board, take_bit(&shut));
    }
    draw_saloon(board);
    draw_sheriff(board);
    if (pointed_at == AT_SAFE || pointed_at == AT_SIGN) {
        keep_town_clear(board);
    }
}
