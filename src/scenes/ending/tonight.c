#include "src/scenes/ending/tonight.h"

#include "src/shell/names.h"
#include "ui/cards/pieces.h"

enum { MOST_SHOWN = 6, TITLE_WIDTH = 150, ENTRY_WIDTH = 264, PADDING = 6, GAP = 10 };

static void draw_entry(Shell *shell, const Standing *standing, Rect room)
{
    Ui *ui = shell->ui;

    draw_leader(ui, standing->leader, cut_left(&room, room.h, GAP));
    draw_text(ui, rect_row(room, 0, 2, 0),
              player_name(ui, client_deck(shell->room), standing->name, standing->leader),
              .size = 27, .colour = WHITE, .align = ALIGN_LEFT);
    draw_text(ui, rect_row(room, 1, 2, 0),
              say(ui, "tonight.tally", say(ui, "tonight.wins", numeral(ui, standing->wins)),
                  numeral(ui, standing->tech)),
              .size = 23, .colour = standing->wins ? GOLD : MIST, .align = ALIGN_LEFT);
}

void tonight_draw(Shell *shell, Rect row)
{
    Ui *ui = shell->ui;
    const Standings *standings = client_standings(shell->room);
    int count = at_most(MOST_SHOWN, standings->count);
    Rect strip =
        rect_around(rect_centre(row), TITLE_WIDTH + count * (ENTRY_WIDTH + GAP) + 4 * GAP, row.h);
    Rect room = rect_inset(strip, 2 * GAP, PADDING);

    if (count == 0 || (count == 1 && standings->games == 1) || demo_is_on(shell)) {
        return;
    }
    draw_plate(ui->canvas, strip, 14, NIGHT);
    draw_text(ui, cut_left(&room, TITLE_WIDTH, GAP), say(ui, "tonight.title"), .size = 30,
              .colour = GOLD, .font = FONT_SIGN);
    for (int i = 0; i < count; i++) {
        draw_entry(shell, &standings->rows[i], rect_column(room, i, count, GAP));
    }
}
