/* The achievements that a game has just earned, and what they have opened. */
#include "src/scenes/front/front.h"
#include "src/scenes/pager.h"
#include "src/store/cosmetics.h"

enum { BACK = 1, PAGE };
enum { DIALOG_W = 1400, COLUMNS = 2, ROWS = 3, CELL_H = 150, OWNER_H = 34, GAP = 16 };
enum { HEADING_H = 160, FOOT_H = 76, PADDING = 12, PICTURE_W = 126 };

typedef struct {
    Seat seat;
    bool is_cosmetic;
    int index;
} Prize;

typedef struct {
    Pager pager;
    Prize prizes[MAX_PLAYERS * (ACHIEVEMENT_COUNT + COSMETIC_COUNT)];
} Prizes;

static void list(Prizes *prizes, Seat seat, bool is_cosmetic, uint32_t set)
{
    while (set) {
        prizes->prizes[prizes->pager.count++] = (Prize){seat, is_cosmetic, take_bit(&set)};
    }
}

static void enter(Shell *shell, void *state)
{
    Prizes *prizes = state;

    prizes->pager.per_page = COLUMNS * ROWS;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        list(prizes, seat, false, room_earnings(shell->room)->seats[seat].achievements);
        list(prizes, seat, true, room_earnings(shell->room)->seats[seat].cosmetics);
    }
    shell_sound(shell, SOUND_TECH);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else {
        pager_input(&((Prizes *)state)->pager, PAGE, intent);
    }
}

static void draw_opened(Ui *ui, int cosmetic, Rect cell)
{
    bool is_back = cosmetic_at(cosmetic)->kind == COSMETIC_CARD_BACK;
    Rect room = rect_inset(cell, PADDING, PADDING);

    draw_plate(ui->canvas, cell, 12, GOLD);
    draw_cosmetic(ui, cosmetic, cut_left(&room, PICTURE_W, PADDING - 2), UNTINTED);
    draw_text(ui, cut_top(&room, 48, 0),
              say(ui, is_back ? "earned.back" : "earned.frame", cosmetic_name(ui, cosmetic)),
              .size = 34, .colour = INK, .align = ALIGN_LEFT);
    draw_paragraph(ui, room, say(ui, "earned.where"), .size = 28, .colour = INK,
                   .align = ALIGN_LEFT, .from_top = true);
}

static void draw(Shell *shell, void *state)
{
    const Prizes *prizes = state;
    const Pager *pager = &prizes->pager;
    Ui *ui = shell->ui;
    bool shared = count_bits(client_humans(shell->room)) > 1;
    int rows = at_most(ROWS, (pager->count + COLUMNS - 1) / COLUMNS);
    float pitch = CELL_H + GAP + (shared ? OWNER_H : 0);
    Rect room =
        draw_dialog(ui, DIALOG_W, HEADING_H + rows * pitch + FOOT_H, say(ui, "earned.title"));

    for (int i = pager_first(pager); i < pager_end(pager); i++) {
        const Prize *prize = &prizes->prizes[i];
        int place = i - pager_first(pager), row = place / COLUMNS;
        Rect cell = rect_column(rect_in(room, 0, row * pitch, room.w, pitch - GAP), place % COLUMNS,
                                COLUMNS, GAP);

        cell.x += pager->count == 1 ? (room.w - cell.w) / 2 : 0;
        if (shared) {
            draw_text(ui, cut_top(&cell, OWNER_H, 0), seat_name(shell, prize->seat), .size = 26,
                      .colour = WHITE, .align = ALIGN_LEFT);
        }
        if (prize->is_cosmetic) {
            draw_opened(ui, prize->index, cell);
        } else {
            draw_achievement(ui, prize->index, true, cell);
        }
    }
    draw_paged_foot(ui, pager, PAGE, BACK, room);
}

const Scene EARNED_SCENE = {.state_size = sizeof(Prizes),
                            .overlay = true,
                            .music = MUSIC_TITLE,
                            .enter = enter,
                            .input = input,
                            .draw = draw};
