#include "ui/table/board.h"

#include "engine/rules/names.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

bool board_allows(const Board *board, HotspotId id)
{
    const Offer *offer = offers_find(&board->offers, id);

    return offer && offer->refusal == REFUSAL_NONE;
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
        if (lit || id == board->selected) {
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
    Rect screen = canvas->screen, sky = board->layout.sky;

    canvas_fill(canvas, (Rect){rect_right(sky), 0, screen.w - rect_right(sky), sky.h}, WOOD);
    canvas_fill(canvas, (Rect){0, sky.h, screen.w, screen.h - sky.h}, WOOD);
    for (int i = 0; i * 959 < screen.w; i++) {
        draw_picture(canvas, "pieces/wood", (Rect){i * 959, screen.h - 280, 960, 280});
    }
    canvas_fill(canvas, (Rect){rect_right(sky), 0, 3, sky.h}, INK);
    canvas_fill(canvas, (Rect){sky.x, sky.h, sky.w + 3, 3}, INK);
}

static void draw_day(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Rect panel = board->layout.day;
    int turn = SDL_min(table->turns_played / table->player_count + 1, TURNS_PER_DAY);

    board_hotspot(board, HOTSPOT(AT_DAY, 0, 0), panel);
    draw_panel(ui, panel);
    draw_text(ui, rect_in(panel, 18, 8, 188, 44),
              say(ui, "table.day", numeral(ui, SDL_max(table->day, 1)), numeral(ui, table->days)),
              .size = 29, .colour = GOLD, .font = FONT_SIGN);
    draw_text(ui, rect_in(panel, 214, 8, 88, 44), say(ui, "table.turn", numeral(ui, turn)),
              .size = 24, .colour = WHITE);
    for (int i = 1; i <= TURNS_PER_DAY; i++) {
        Rect pip = rect_around((Point){panel.x + 296 + i * 20, rect_centre(panel).y}, 16, 16);
        draw_ring(ui->canvas, pip, 8, i <= turn ? 8 : 2, i == turn ? WHITE : BRASS);
    }
}

/* The moves that belong to no piece stand as buttons on the road. */
static void draw_buttons(Board *board)
{
    static const MoveKind kinds[] = {MOVE_PICK, MOVE_DONE_ARRANGING, MOVE_LET_GO,
                                     MOVE_END_ABILITIES, MOVE_DECLINE};
    Ui *ui = board->ui;
    Rect place = board->layout.buttons;

    for (size_t i = 0; i < SDL_arraysize(kinds); i++) {
        HotspotId id = HOTSPOT(AT_BUTTON, kinds[i], 0);
        if (board_allows(board, id)) {
            button(ui, id, place,
                   .label = say(ui, format(ui, "button.%s", move_kind_name(kinds[i]))),
                   .primary = kinds[i] != MOVE_END_ABILITIES && kinds[i] != MOVE_DECLINE);
            place.y -= place.h + 12;
        }
    }
}

void draw_board(Board *board)
{
    const Table *table = &board->view->table;
    bool arranging = table->decision.purpose == PURPOSE_ARRANGE;

    draw_scenery(board);
    draw_tabletop(board);
    draw_town(board);
    draw_day(board);
    /* The focus starts on the first choice listed, and most crews are left as they stand. */
    if (arranging) {
        draw_buttons(board);
    }
    draw_sheet(board);
    if (!arranging) {
        draw_buttons(board);
    }
    if (board_allows(board, HOTSPOT(AT_DOUBT, board->layout.home, 0))) {
        draw_doubt_button(board, board->layout.home);
    }
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (seat != board->layout.home) {
            draw_rival(board, seat);
        }
    }
    draw_tray(board);
}
