#include "ui/table/board.h"

#include "engine/rules/names.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

bool board_allows(const Board *board, HotspotId id)
{
    const Offer *offer = offers_find(&board->offers, id);

    return offer && offer->refusal == REFUSAL_NONE;
}

bool board_hides_pick(const Board *board)
{
    Seat home = board->layout.home;

    return hotspot_kind(board->selected) == AT_HAND_CARD && board->view->seat != home &&
           hand_is_secret(board->order, board->view->table.players[home].hand_size);
}

Seat board_customer(const Board *board)
{
    return count_bits(board->people) == 1 ? lowest_bit(board->people) : board->view->table.active;
}

void board_hotspot(Board *board, HotspotId id, Rect rect)
{
    Canvas *canvas = board->ui->canvas;
    HotspotRole role = offers_find(&board->offers, id) ? ROLE_BARRED : ROLE_INFO;

    if (role == ROLE_INFO && id == HOTSPOT(AT_SALOON, TOP_DISCARD, 0)) {
        role = ROLE_ASIDE; /* it opens, to be read */
    }
    if (board_allows(board, id)) {
        /* Once something is picked up, the light moves on to where it can go. */
        bool lit = board->selected == NO_HOTSPOT || !offers_find(&board->offers, id)->selects;
        role = ROLE_CHOICE;
        if (lit || (id == board->selected && !board_hides_pick(board))) {
            draw_glow(canvas, rect_inset(rect, -5, -5), 14, 16, lit ? GOLD : WHITE);
            draw_ring(canvas, rect_inset(rect, -6.5F, -6.5F), 15, 9,
                      0x7A3E0CFF); /* to show on sand */
            draw_ring(canvas, rect_inset(rect, -4, -4), 13, 7, lit ? 0xFFE45CFF : WHITE);
        }
    }
    hotspots_add(&board->ui->hotspots, id, rect, role);
}

float hour_of(const Table *table)
{
    float into_turn = table->turn.slot ? 0.5F : 0;

    return clamp((table->turns_played + into_turn) / (table->player_count * TURNS_PER_DAY - 1), 0,
                 1);
}

static void draw_tabletop(const Board *board)
{
    Canvas *canvas = board->ui->canvas;
    Rect below = canvas->screen, sky = board->layout.sky;
    Rect beside = cut_top(&below, sky.h, 0);

    canvas_fill(canvas, cut_left(&beside, sky.x, sky.w), WOOD);
    canvas_fill(canvas, beside, WOOD);
    canvas_fill(canvas, below, WOOD);
    canvas_fill(canvas, cut_left(&beside, 2, 0), INK);
    canvas_fill(canvas, rect_in(sky, 0, sky.h, sky.w, 2), INK);
}

static void draw_day(Board *board)
{
    enum { PIPS_W = 64, TURN_W = 66 };
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Rect room = rect_inset(board->layout.day, 8, 4), pips = cut_right(&room, PIPS_W, 3);
    int turn = SDL_min(table->turns_played / table->player_count + 1, TURNS_PER_DAY);

    board_hotspot(board, HOTSPOT(AT_DAY, 0, 0), board->layout.day);
    draw_plate(ui->canvas, board->layout.day, 12, NIGHT);
    draw_text(ui, cut_right(&room, TURN_W, 6), say(ui, "table.turn", numeral(ui, turn)), .size = 23,
              .colour = WHITE);
    draw_text(ui, room,
              say(ui, "table.day", numeral(ui, SDL_max(table->day, 1)), numeral(ui, table->days)),
              .size = 29, .colour = GOLD, .font = FONT_SIGN);
    for (int i = 1; i <= TURNS_PER_DAY; i++) {
        Rect pip = rect_fitted(rect_column(pips, i - 1, TURNS_PER_DAY, 2), 1);
        draw_ring(ui->canvas, pip, pip.w / 2, i <= turn ? pip.w / 2 : 2, i == turn ? WHITE : BRASS);
    }
}

Rect board_button_place(Board *board, const char *label)
{
    enum { LABEL_SIZE = 28, MARGINS = 36, GAP = 8 };
    float w = typeset_width(&board->ui->type, label, (TextStyle){.size = LABEL_SIZE}) + MARGINS;

    return cut_right(&board->layout.prompt, fmaxf(w, board->layout.claim.answers.w), GAP);
}

/* Skipping one step of a job may leave the rest, so the button says what that is. */
static const char *button_label(const Board *board, MoveKind kind)
{
    Ui *ui = board->ui;
    Payout rest = offers_find(&board->offers, HOTSPOT(AT_BUTTON, kind, 0))->payout;

    if (kind == MOVE_DECLINE && rest.money > 0) {
        return say(ui, "button.decline.paid", numeral(ui, rest.money));
    }
    return say(ui, format(ui, "button.%s", move_kind_name(kind)));
}

/* The moves that belong to no piece stand as buttons beside the prompt. */
static void draw_buttons(Board *board)
{
    static const MoveKind kinds[] = {MOVE_USE_CREW, MOVE_PICK,          MOVE_DONE_ARRANGING,
                                     MOVE_LET_GO,   MOVE_END_ABILITIES, MOVE_DECLINE};
    Ui *ui = board->ui;

    for (size_t i = 0; i < SDL_arraysize(kinds); i++) {
        HotspotId id = HOTSPOT(AT_BUTTON, kinds[i], 0);
        if (board_allows(board, id)) {
            const char *label = button_label(board, kinds[i]);
            button(ui, id, board_button_place(board, label), .label = label,
                   .primary = kinds[i] != MOVE_END_ABILITIES && kinds[i] != MOVE_DECLINE);
        }
    }
}

bool board_shows_claim(const Board *board)
{
    const Table *table = &board->settled->table;

    return table->turn.slot && board->briefing->turn.active == table->active &&
           table->players[table->active].slots[table->turn.slot].order;
}

bool board_shows_evidence(const Board *board)
{
    Seat active = board->view->table.active;

    return board_shows_claim(board) && board->view->seat != active && !board->open_hands &&
           board->people != bit(active);
}

/* The home seat's own place in the column. Its sheet is the one to point at. */
static void draw_home_panel(const Board *board)
{
    Board copy = *board;
    int listed = board->ui->hotspots.count;

    copy.layout.seats[copy.layout.home] = copy.layout.home_panel;
    copy.offers.count = copy.peekers = 0;
    copy.selected = NO_HOTSPOT;
    draw_seat_panel(&copy, copy.layout.home);
    board->ui->hotspots.count = listed;
}

void draw_board(Board *board)
{
    const Table *table = &board->view->table;
    /* The focus starts on the first choice listed, and most crews are left as they stand. */
    bool arranging = table->decision.purpose == PURPOSE_ARRANGE;

    briefing_score(board->briefing, board->settled, board->deck, board->aids.safes);
    draw_scenery(board);
    draw_tabletop(board);
    draw_town(board);
    draw_talent_choice(board);
    draw_news(board);
    draw_day(board);
    draw_claim(board);
    if (arranging) {
        draw_buttons(board);
    }
    draw_sheet(board);
    if (!arranging) {
        draw_buttons(board);
    }
    if (board_shows_evidence(board)) {
        draw_doubt_buttons(board);
    }
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (seat != board->layout.home) {
            draw_seat_panel(board, seat);
        } else if (board->layout.shared) {
            draw_home_panel(board);
        }
    }
    draw_tray(board);
}
