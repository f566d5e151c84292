/* A player's scoundrels: whole cards on the sheet, and tiles in a panel. */
#include "ui/table/parts/parts.h"

#define MOONLIGHT 0xCFD8FFFFU

/* The slot that matters to a player's crew now: the one played, or the one being considered. */
static Slot slot_in_mind(const Board *board, Seat seat)
{
    const Table *table = &board->view->table;
    HotspotId hot = board->ui->hotspots.hot;

    if (hotspot_kind(hot) == AT_SLOT && hotspot_first(hot) == seat) {
        return hotspot_second(hot);
    }
    return seat == table->active ? table->turn.slot : 0;
}

static void draw_member(Board *board, Seat seat, const Player *player, int space, Rect rect,
                        bool asleep)
{
    ScoundrelCard card = {
        board->deck, player->crew[space], -1, slot_in_mind(board, seat), player->icons[space],
        asleep};

    (board->layout.seats[seat].sheet ? draw_small_card : draw_card_tile)(board->ui, card, rect);
}

void draw_crew_member(Board *board, Seat seat, const Player *player, int space, Rect rect)
{
    draw_member(board, seat, player, space, rect, false);
}

/* The slots that a player may yet play today, and the one that they are playing. */
static uint32_t slots_to_come(const Table *table, Seat seat)
{
    uint32_t used = table->players[seat].slots_used;
    uint32_t playing = seat == table->active ? bit(table->turn.slot) : 0;

    return (count_bits(used) < TURNS_PER_DAY ? ALL_SLOTS & ~used : 0) | (playing & ALL_SLOTS);
}

static bool has_slot_to_come(const Board *board, Seat seat, int space)
{
    const Table *table = &board->settled->table;

    return board->deck->traits[table->players[seat].crew[space].trait].slots &
           slots_to_come(table, seat);
}

bool is_asleep(const Board *board, Seat seat, int space)
{
    const Table *table = &board->settled->table;
    const Player *player = &table->players[seat];

    if (!scoundrel_exists(player->crew[space]) || has_bit(player->switched_on, space) ||
        has_slot_to_come(board, seat, space) || (seat == table->active && board->chain[space])) {
        return false;
    }
    for (uint32_t beside = table_neighbours(table, seat, space); beside;) {
        int other = take_bit(&beside);
        const Job *job = &board->deck->jobs[player->crew[other].job];
        if (job_fires_neighbours(job) && has_slot_to_come(board, seat, other)) {
            return false;
        }
    }
    return true;
}

/* Night falls on the portrait. The snore keeps off the face: it is on a card's hat, and in the
 * place of a tile's gist. */
static void draw_sleep(Ui *ui, Rect card, bool sheet)
{
    enum { SNORE_H = 25, HAT_H = 44 };
    Rect face = rect_in(card, 0, 0, card.w, card.w * 0.78F);
    Rect snore = sheet ? rect_in(card, 0, 0, card.w, HAT_H)
                       : rect_in(card, 2, card.h - SNORE_H, card.w - 4, SNORE_H);

    typeset_cover(&ui->type, sheet ? face : snore);
    draw_box(ui->canvas, sheet ? face : snore, 8, sheet ? ASLEEP_SHADE : NIGHT);
    draw_text(ui, snore, "zZz", .size = snore.h * 0.84F, .colour = MOONLIGHT, .outlined = true);
    if (sheet) {
        draw_text(ui, rect_in(card, 4, HAT_H, card.w - 8, SNORE_H), say(ui, "table.asleep"),
                  .size = 21, .colour = MOONLIGHT, .outlined = true);
    }
}

/* Whether its trait asks for a place in the crew other than this one. */
static bool is_misplaced(const Board *board, Seat seat, int space)
{
    const Table *table = &board->view->table;
    Condition condition = board->deck->traits[table->players[seat].crew[space].trait].condition;

    return (condition == IF_AT_END || condition == IF_FLANKED || condition == IF_ALONE) &&
           !table_condition_holds(table, board->deck, seat, space, condition);
}

static void draw_switched_on(Board *board, Rect card)
{
    enum { SIDE = 26 };
    float square = fminf(card.w, card.h);
    Rect lamp = rect_in(card, card.w - SIDE - 2, square / 2 - SIDE * 0.6F, SIDE, SIDE);

    draw_plate(board->ui->canvas, lamp, SIDE / 2.0F, LIME);
    draw_picture_tinted(board->ui->canvas, "pieces/icon-check", rect_scaled(lamp, 0.7F), INK);
}

/* Some cards name a space by its number. */
static void draw_empty_space(Ui *ui, int space, Rect rect, bool sheet)
{
    enum { NUMBER_H = 40 };
    float side = fminf(rect.w * 0.55F, 64);

    draw_box(ui->canvas, rect, 10, EMPTY_PLACE);
    draw_picture_tinted(ui->canvas, "pieces/icon-person",
                        rect_around(rect_centre(rect), side, side), colour_faded(WHITE, 0.1F));
    if (sheet) {
        draw_text(ui, cut_bottom(&rect, NUMBER_H, 0),
                  say(ui, "table.space", numeral(ui, space + 1)), .size = MIN_TEXT_SIZE,
                  .colour = colour_faded(MIST, 0.75F));
    }
}

void draw_crew(Board *board, Seat seat)
{
    enum { LIFT = 14 };
    const Player *player = &board->view->table.players[seat];
    const SeatLayout *place = &board->layout.seats[seat];
    HotspotId hot = board->ui->hotspots.hot;

    if (hotspot_kind(hot) == AT_SLOT &&
        hotspot_first(hot) == seat) { /* it picks some of them out */
        hotspots_keep_clear(&board->ui->hotspots,
                            rect_spanning(place->crew[0], place->crew[CREW_SPACES - 1]));
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        board_hotspot(board, HOTSPOT(AT_CREW, seat, space), place->crew[space]);
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        HotspotId id = HOTSPOT(AT_CREW, seat, space);
        Rect rect = rect_moved(place->crew[space], 0, board->selected == id ? -LIFT : 0);
        if (!scoundrel_exists(player->crew[space])) {
            draw_empty_space(board->ui, space, rect, place->sheet);
            continue;
        }
        bool asleep = is_asleep(board, seat, space) && !board_allows(board, id);
        bool misplaced = place->sheet && is_misplaced(board, seat, space);

        draw_member(board, seat, player, space, rect, asleep);
        if (asleep) {
            draw_sleep(board->ui, rect, place->sheet);
        } else if (misplaced) {
            draw_card_note(board->ui, card_note_room(board, seat, space, rect),
                           say(board->ui, "table.misplaced"), CORAL, INK);
        }
        if (has_bit(player->switched_on, space)) {
            draw_switched_on(board, rect);
        }
        draw_work(board, seat, space, rect, !asleep && !misplaced && !board_allows(board, id));
    }
}
