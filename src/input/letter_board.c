#include "src/input/letter_board.h"

#include "ui/widgets/widgets.h"

/* Above any scene's own kinds of hotspot. */
enum { LETTER = 250, SHIFT, ERASE, DONE };
enum { COLUMNS = 13, KEY = 68, PITCH = 78, BOARD_W = 1056, BOARD_H = 356 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-.' ";

enum { SPACE = sizeof LETTERS - 2 };

static char letter_at(const LetterBoard *board, int index)
{
    return (char)(board->lower_case ? SDL_tolower(LETTERS[index]) : LETTERS[index]);
}

void letter_board_draw(const LetterBoard *board, Ui *ui)
{
    Rect screen = ui->canvas->screen;
    bool fits_below = rect_bottom(board->field) + BOARD_H + 30 < screen.h;
    Rect panel = {(screen.w - BOARD_W) / 2,
                  fits_below ? rect_bottom(board->field) + 20 : board->field.y - BOARD_H - 20,
                  BOARD_W, BOARD_H};
    Rect last_row = rect_in(panel, 26, 26 + 3 * PITCH, 2 * PITCH + KEY, KEY);

    ui->hotspots.count = 0;
    draw_panel(ui, panel);
    for (int i = 0; i < SPACE; i++) {
        int row = i / COLUMNS;
        button(ui, HOTSPOT(LETTER, i, 0),
               rect_in(panel, 26 + i % COLUMNS * PITCH, 26 + row * PITCH, KEY, KEY),
               .label = format(ui, "%c", letter_at(board, i)), .size = 32);
    }
    button(ui, SHIFT, last_row, .label = board->lower_case ? "ABC" : "abc");
    button(ui, HOTSPOT(LETTER, SPACE, 0), rect_in(last_row, 3 * PITCH, 0, last_row.w + PITCH, KEY),
           .label = say(ui, "key.Space"));
    button(ui, ERASE, rect_moved(last_row, 7 * PITCH, 0), .label = say(ui, "pads.erase"),
           .repeats = true);
    button(ui, DONE, rect_moved(last_row, 10 * PITCH, 0), .label = say(ui, "button.done_arranging"),
           .primary = true);
}

void letter_board_translate(LetterBoard *board, Intent *intent)
{
    HotspotId hotspot = intent->hotspot;

    if (intent->action == ACTION_UNDO || hotspot == ERASE) {
        intent->action = ACTION_EDIT;
        intent->edit = EDIT_BACKSPACE;
    } else if (hotspot == DONE) {
        intent->action = ACTION_BACK;
    } else if (hotspot_kind(hotspot) == LETTER) {
        intent->action = ACTION_TYPE;
        intent->text[0] = letter_at(board, hotspot_first(hotspot));
        board->lower_case = hotspot_first(hotspot) != SPACE; /* names start with a capital */
    } else if (hotspot == SHIFT) {
        intent->action = ACTION_POINT;
        board->lower_case = !board->lower_case;
    }
    intent->hotspot = NO_HOTSPOT;
}
