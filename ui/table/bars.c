#include "ui/table/bars.h"

#include "ui/text/utf8.h"
#include "ui/widgets/widgets.h"

enum { PROMPT_SIZE = 28 };

/* The full log has room for the rest. */
static const char *shortened(Ui *ui, const char *text, TextStyle style, float width)
{
    char kept[256];

    if (typeset_width(&ui->type, text, style) <= width) {
        return text;
    }
    SDL_utf8strlcpy(kept, text, sizeof kept);
    while (kept[0] && typeset_width(&ui->type, kept, style) + style.size > width) {
        utf8_remove_last(kept);
    }
    return format(ui, "%s…", kept);
}

void draw_prompt(Board *board, Seat seat, const char *text, bool urgent)
{
    Ui *ui = board->ui;
    Rect bar = board->layout.prompt;
    int suit = suit_of(&board->view->table, seat);
    TextStyle style = {
        .size = PROMPT_SIZE, .colour = WHITE, .align = ALIGN_LEFT, .min_size = PROMPT_SIZE};
    Rect tag = rect_in(bar, 0, 0,
                       fminf(typeset_width(&ui->type, board->names[seat], style), 200) + 64, bar.h);

    draw_plate(ui->canvas, bar, 10, urgent ? WHITE : OLD_PAPER);
    draw_plate(ui->canvas, tag, 10, suit_dark(suit));
    draw_suit(ui, suit, rect_in(tag, 10, 10, 32, 32));
    typeset_line(&ui->type, rect_in(tag, 50, 0, tag.w - 62, tag.h), board->names[seat], style);
    style.colour = INK;

    Rect room = rect_in(bar, tag.w + 12, 0, bar.w - tag.w - 22, bar.h);
    if (urgent && board->confirm_key) {
        room.w -= draw_key(ui, room, board->confirm_key) + 8;
    }
    typeset_line(&ui->type, room, shortened(ui, text, style, urgent ? INFINITY : room.w * 1.12F),
                 style);
}

void draw_log_line(Ui *ui, Rect row, int suit, const char *name, const char *deed, float size)
{
    TextStyle style = {.size = size, .colour = suit_light(suit), .align = ALIGN_LEFT};
    Rect named = rect_in(row, size + 4, 0, typeset_width(&ui->type, name, style), row.h);
    Rect rest = {rect_right(named) + size / 3, row.y,
                 rect_right(row) - rect_right(named) - size / 3, row.h};

    draw_suit(ui, suit, rect_in(row, 0, (row.h - size) / 2, size, size));
    typeset_line(&ui->type, named, name, style);
    style.colour = WHITE;
    typeset_line(&ui->type, rest, shortened(ui, deed, style, rest.w * 1.12F), style);
}

void draw_speech(Board *board, Seat seat, const char *words)
{
    Ui *ui = board->ui;
    Rect leader = board->layout.seats[seat].leader;
    TextStyle style = {.size = 23, .colour = INK};
    float w = fminf(typeset_width(&ui->type, words, style) + 4, 330);
    float h = typeset_height(&ui->type, w, words, style);
    bool home = seat == board->layout.home;
    Rect bubble = home ? (Rect){rect_right(leader) + 16, leader.y + 8, w + 32, h + 24}
                       : (Rect){leader.x - w - 58, leader.y, w + 32, h + 24};

    typeset_cover(&ui->type, bubble);
    draw_plate(
        ui->canvas,
        rect_around((Point){home ? bubble.x - 14 : rect_right(bubble) + 18, bubble.y + 26}, 12, 12),
        6, WHITE);
    draw_plate(
        ui->canvas,
        rect_around((Point){home ? bubble.x - 2 : rect_right(bubble) + 4, bubble.y + 24}, 20, 20),
        10, WHITE);
    draw_plate(ui->canvas, bubble, 18, WHITE);
    typeset_paragraph(&ui->type, rect_inset(bubble, 16, 12), words, style);
}
