/* The pieces that every player has, wherever their layout puts them. */
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

#define EMPTY_PLACE 0x00000026U

static bool is_home(const Board *board, Seat seat)
{
    return seat == board->layout.home;
}

static void draw_empty_place(Board *board, Seat seat, Rect rect)
{
    draw_box(board->ui->canvas, rect, 10, EMPTY_PLACE);
    draw_ring(board->ui->canvas, rect, 10, 2, is_home(board, seat) ? 0xFFF6E038 : 0x5A423050);
}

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

void draw_crew_member(Board *board, Seat seat, Scoundrel scoundrel, Rect rect)
{
    ScoundrelCard card = {board->deck, scoundrel, -1, slot_in_mind(board, seat)};

    switch (board->layout.seats[seat].crew_style) {
    case CREW_AS_CARDS:
        draw_small_card(board->ui, card, rect);
        break;
    case CREW_AS_ROWS:
        draw_card_row(board->ui, card, rect);
        break;
    case CREW_AS_TILES:
        draw_card_tile(board->ui, card, rect);
        break;
    }
}

void draw_chain_number(Board *board, Seat seat, int source, Rect rect)
{
    Rect badge =
        rect_around((Point){rect.x + fminf(rect.w, rect.h * 1.2F) / 2, rect.y + 4}, 30, 30);

    if (seat == board->view->table.active && board->chain[source]) {
        typeset_cover(&board->ui->type, badge);
        draw_ring(board->ui->canvas, rect, 11, 4, GOLD);
        draw_plate(board->ui->canvas, badge, 15, GOLD);
        draw_text(board->ui, badge, numeral(board->ui, board->chain[source]), .size = 20,
                  .colour = INK);
    }
}

static void draw_switched_on(Board *board, Rect card)
{
    Rect lamp = rect_in(card, fminf(card.w, card.h) - 30, fminf(card.w, card.h) * 0.5F - 8, 26, 26);

    draw_plate(board->ui->canvas, lamp, 13, LIME);
    draw_picture_tinted(board->ui->canvas, "pieces/icon-check", rect_scaled(lamp, 0.7F), INK);
}

void draw_crew(Board *board, Seat seat)
{
    const Player *player = &board->view->table.players[seat];
    const Rect *places = board->layout.seats[seat].crew;

    for (int space = 0; space < CREW_SPACES; space++) {
        board_hotspot(board, HOTSPOT(AT_CREW, seat, space), places[space]);
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        Rect rect = places[space];
        if (!scoundrel_exists(player->crew[space])) {
            float side = fminf(fminf(rect.w, rect.h) * 0.55F, 64);
            draw_empty_place(board, seat, rect);
            draw_picture_tinted(board->ui->canvas, "pieces/icon-person",
                                rect_around(rect_centre(rect), side, side), EMPTY_PLACE);
            continue;
        }
        draw_crew_member(
            board, seat, player->crew[space],
            rect_moved(rect, 0, board->selected == HOTSPOT(AT_CREW, seat, space) ? -14 : 0));
        if (has_bit(player->switched_on, space)) {
            draw_switched_on(board, rect);
        }
        draw_chain_number(board, seat, space, rect);
    }
}

static void draw_slot_badge(Ui *ui, Rect badge, Slot slot, bool current)
{
    typeset_cover(&ui->type, badge);
    draw_plate(ui->canvas, badge, 6, current ? GOLD : WHITE);
    draw_text(ui, badge, card_label(slot), .size = fmaxf(badge.h * 0.72F, 20), .colour = INK);
}

static void draw_played_card(Board *board, Seat seat, Slot slot, Rect rect)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const PlayedCard *played = &table->players[seat].slots[slot];
    Card known = board->view->played[seat][slot];
    bool current = seat == table->active && slot == table->turn.slot, home = is_home(board, seat);

    draw_poker_card(ui, suit_of(table, seat), played->face_up, rect);
    if (home || played->face_up == NONE) {
        draw_slot_badge(ui, home ? rect_in(rect, -7, -10, 31, 34) : rect_in(rect, 3, 19, 26, 27),
                        slot, current);
    }
    if (known != NONE && played->face_up == NONE) { /* a corner lifted, for the viewer alone */
        Rect corner = home ? rect_in(rect, 40, 2, 31, 34) : rect_in(rect, 4, -5, 24, 25);
        draw_plate(ui->canvas, corner, 6, NIGHT);
        draw_text(ui, corner, card_label(known), .size = home ? 24 : 20,
                  .colour = known == slot ? LIME : CORAL);
    }
    for (uint32_t doubters = played->doubters; doubters;) {
        Seat doubter = take_bit(&doubters);
        Rect place = layout_doubter(&board->layout, seat, slot, played->doubters, doubter);
        typeset_cover(&ui->type, rect_inset(place, 4, 4));
        draw_henchman(
            ui, suit_of(table, doubter),
            rect_moved(place, 0, !home && known != NONE && played->face_up == NONE ? -12 : 0));
    }
}

void draw_slots(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const Rect *slots = board->layout.seats[seat].slots;
    bool home = is_home(board, seat);

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        board_hotspot(board, HOTSPOT(AT_SLOT, seat, slot), slots[slot]);
    }
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (board->view->table.players[seat].slots[slot].order) {
            draw_played_card(board, seat, slot, slots[slot]);
            continue;
        }
        draw_box(ui->canvas, slots[slot], 7, OLD_PAPER);
        draw_ring(ui->canvas, slots[slot], 7, 2, 0xA98C5AFF);
        draw_text(ui, slots[slot], card_label(slot), .size = home ? 44 : 22, .colour = FADED_INK,
                  .font = home ? FONT_SIGN : FONT_BODY);
    }
}

void draw_held_safes(Board *board, Seat seat)
{
    const Table *table = &board->view->table;
    uint32_t safes = table->players[seat].safes;
    int places = layout_safe_places(table, board->deck, seat);
    int limit = table_safe_limit(table, board->deck, seat);

    for (int i = count_bits(safes); i < places; i++) {
        Rect rect = layout_held_safe(&board->layout, seat, i, places);
        board_hotspot(board, HOTSPOT(AT_SAFE_PLACE, seat, i), rect);
        draw_empty_place(board, seat, rect);
        draw_picture_tinted(board->ui->canvas, i < limit ? "pieces/icon-steal" : "pieces/lock",
                            rect_around(rect_centre(rect), 32, 32),
                            i < limit ? 0x00000040 : 0xFFFFFF70);
    }
    for (int i = 0; safes; i++) {
        SafeId safe = take_bit(&safes);
        Rect rect = layout_held_safe(&board->layout, seat, i, places);
        board_hotspot(board, HOTSPOT(AT_SAFE, safe, 0), rect);
        draw_safe(board->ui, board->view, board->deck, safe, rect);
    }
}

/* Solid ones are free, ghosts stand on a card, and the barred are in jail. */
void draw_henchmen(Board *board, Seat seat)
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

void draw_counter(Board *board, HotspotId id, Rect rect, const char *picture, const char *count)
{
    float side = rect.h * 0.74F;

    board_hotspot(board, id, rect);
    draw_picture(board->ui->canvas, picture, rect_in(rect, 0, (rect.h - side) / 2, side, side));
    draw_text(board->ui, rect_in(rect, side + 5, 0, rect.w - side - 5, rect.h), count,
              .size = rect.h * 0.7F, .colour = WHITE, .align = ALIGN_LEFT);
}

void draw_tech_counter(Board *board, Seat seat)
{
    Score score = view_score(board->view, board->deck, seat);

    draw_counter(board, HOTSPOT(AT_TECH, seat, 0), board->layout.seats[seat].tech, "pieces/tech",
                 numeral(board->ui, score.icons + score.earned));
}

void draw_doubt_button(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    HotspotId id = HOTSPOT(AT_DOUBT, seat, 0);
    const Offer *offer = offers_find(&board->offers, id);

    if (offer && board->doubt_keys[seat]) {
        button(ui, id, board->layout.seats[seat].doubt, .label = say(ui, "button.doubt"),
               .key = board->doubt_keys[seat], .size = is_home(board, seat) ? 28 : 23,
               .why = offer->refusal ? explain_refusal(ui, offer->refusal) : NULL,
               .aside = board->view->table.phase != PHASE_LAST_CALL);
    }
}
