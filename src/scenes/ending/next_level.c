#include "src/scenes/ending/next_level.h"

#include "src/store/statistics.h"
#include "ui/base/memory.h"
#include "ui/widgets/widgets.h"

enum { STRIP_W = 1180, BUTTON_W = 330, PADDING = 8, GAP = 14 };

NextLevel next_level_earned(Shell *shell)
{
    const struct Record *record = room_finished_record(shell->room);
    Statistics *statistics = allocate(sizeof *statistics);
    NextLevel next = {0};
    StepUp step;

    store_read(shell->store, STATISTICS_FILE, statistics_parse, statistics);
    if (record && client_game_kind(shell->room) == GAME_KEPT &&
        statistics_step_up(statistics, record, &step) && step.outgrown >= BOT_EASY) {
        next = (NextLevel){true, SITTER_EASY + (step.outgrown + 1 - BOT_EASY),
                           bot_level_name(step.outgrown), step.wins, step.games};
    }
    free(statistics);
    return next;
}

void next_level_draw(Ui *ui, const NextLevel *next, Rect row)
{
    Rect strip = rect_around(rect_centre(row), STRIP_W, row.h);
    Rect room = rect_inset(strip, GAP, PADDING);

    draw_plate(ui->canvas, strip, 14, NIGHT);
    draw_ring(ui->canvas, strip, 14, 2, GOLD);
    draw_picture(ui->canvas, "pieces/star", cut_left(&room, room.h, GAP));
    button(ui, NEXT_LEVEL, cut_right(&room, BUTTON_W, GAP),
           .label = say(ui, "step_up.go", say(ui, format(ui, "level.%s", sitter_name(next->bots)))),
           .icon = "right");
    draw_text(ui, room,
              say(ui, "step_up.why", numeral(ui, next->wins), numeral(ui, next->games),
                  say(ui, format(ui, "level.%s", next->outgrown))),
              .size = 28, .colour = GOLD, .align = ALIGN_LEFT);
}
