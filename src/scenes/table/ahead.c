/* Has the table's pictures made before they are shown, so that no frame waits for one. A size here
 * need only be near the real one, for which it then stands in. All of it must fit the cache at
 * once, so what is large and seldom shown is made small. */
#include "src/platform/platform.h"
#include "src/scenes/table/table_scene.h"
#include "ui/cards/faces.h"
#include "ui/cards/pieces.h"
#include "ui/cards/scoundrel.h"
#include "ui/text/icons.h"

static const Rect HELD_UP_CARD = {0, 0, 150, 210}, LAID_CARD = {0, 0, 70, 98};
static const Rect WALKER = {0, 0, 66, 88}, TILE = {0, 0, 70, 70}, TOKEN = {0, 0, 56, 56};
static const Rect ICON = {0, 0, 28, 28};

static void prepare_scoundrel(const Board *board, Scoundrel scoundrel, bool enlarged)
{
    if (!scoundrel_exists(scoundrel)) {
        return;
    }
    ScoundrelCard card = scoundrel_card(board->deck, scoundrel);

    if (enlarged) {
        prepare_large_card(board->ui, card, board->layout.spotlight);
    }
    prepare_small_card(board->ui, card);
    draw_portrait(board->ui, board->deck, scoundrel, TILE);
}

/* It comes in two pieces, which then lock together. */
static void rehearse_making(const Board *board, Scoundrel scoundrel)
{
    ScoundrelCard card = scoundrel_card(board->deck, scoundrel);
    Placement before = canvas_rehearse(board->ui->canvas);

    draw_large_card(board->ui, card, board->layout.spotlight, 1);
    draw_large_card(board->ui, card, board->layout.spotlight, 0);
    board->ui->canvas->place = before;
}

static void prepare_saloon(const Board *board)
{
    for (int space = 0; space < SALOON_SPACES; space++) {
        prepare_scoundrel(board, board->view->table.saloon[space], true);
    }
}

static void prepare_seat(const Board *board, Seat seat)
{
    const Table *table = &board->view->table;
    Ui *ui = board->ui;
    int suit = suit_of(table, seat);

    draw_poker_card(ui, suit, NONE, HELD_UP_CARD);
    draw_poker_card(ui, suit, NONE, LAID_CARD);
    draw_poker_card(ui, suit, 0, HELD_UP_CARD);
    draw_poker_card(ui, suit, 0, LAID_CARD);
    draw_walking_henchman(ui, suit, WALKER, 0);
    draw_walking_henchman(ui, suit, WALKER, 1);
    draw_suit(ui, suit, TOKEN);
    prepare_player(ui, suit, board->rivals[seat], board->layout.claim.leader);
    prepare_player(ui, suit, board->rivals[seat], TILE);
    for (int space = 0; space < CREW_SPACES; space++) {
        prepare_scoundrel(board, table->players[seat].crew[space], false);
    }
}

static void prepare_safes(const Board *board)
{
    Rect safe = rect_scaled(layout_tray_safe(&board->layout), 0.6F);

    for (Piece piece = 0; piece < LOCATION_COUNT * PIECES_PER_LOCATION; piece++) {
        draw_open_safe(board->ui, board->deck, piece, safe, 1);
    }
}

static void prepare_signs(const Board *board)
{
    Canvas *canvas = board->ui->canvas;

    prepare_picture(canvas, "pieces/eye", TOKEN);
    prepare_picture(canvas, "pieces/icon-person", TOKEN);
    prepare_picture(canvas, "pieces/icon-steal", TOKEN);
    for (Icon icon = 0; icon < ICON_COUNT; icon++) {
        prepare_picture(canvas, icon_picture(icon), ICON);
    }
}

/* The game never needs more memory than while a backdrop is made behind a full table. */
static void prepare_showdown(Canvas *canvas)
{
    size_t owed = rasteriser_pixels_owed(canvas->rasteriser);

    prepare_backdrop(canvas, "scenes/saloon");
    if (rasteriser_pixels_owed(canvas->rasteriser) > owed) {
        platform_give_back_memory();
    }
}

/* What may be shown at any time takes turns, a part in each frame. */
static void prepare_part(const Board *board)
{
    static void (*const parts[])(const Board *) = {prepare_saloon, prepare_signs, prepare_safes};
    int seats = board->view->table.player_count;
    int part = (int)(board->ui->canvas->sprites.frame % (seats + SDL_arraysize(parts)));

    if (part < seats) {
        prepare_seat(board, part);
    } else {
        parts[part - seats](board);
    }
}

void table_prepare_ahead(Shell *shell, const TableScene *scene, const Board *board)
{
    const Table *table = &board->view->table;
    Canvas *canvas = shell->ui->canvas;

    if (canvas->synchronous) {
        return;
    }
    Placement before = canvas_fade(canvas, 0); /* what is drawn unseen is only ordered */

    if (table->turns_played >= table->player_count * TURNS_PER_DAY - 1) {
        prepare_showdown(canvas);
    }
    for (int i = scene->cursor, made = 0; i < client_event_count(shell->room); i++) {
        Event event = client_event(shell->room, i);

        if (event.kind == EVENT_SCOUNDREL_MADE) {
            prepare_scoundrel(board, event.scoundrel, true);
            if (made++ == 0) {
                rehearse_making(board, event.scoundrel);
            }
        }
    }
    prepare_part(board);
    canvas->place = before;
}
