/* What the tests of the tutorial, the tips and the demo all check. */
#ifndef TESTS_SUPPORT_VOICE_H
#define TESTS_SUPPORT_VOICE_H

#include "src/scenes/table/guide/parts.h"
#include "tests/support/driver.h"

/* Draws the table, and fails unless the guide's words are there, fit, and hide no choice. */
static inline void check_voice(App *app)
{
    const Ui *ui = app->ui;
    TableLayout layout = table_layout(ui->canvas->screen, MIN_PLAYERS, 0);
    Rect place = voice_place(&layout);
    SDL_Rect pixels = canvas_to_window(ui->canvas, place);
    int lines = 0;

    app_draw(app);
    ck_assert_str_eq(ui->missing_phrase, "");
    for (const NotedLine *line = ui->type.noted; line < ui->type.noted + ui->type.noted_count;
         line++) {
        if (SDL_HasIntersection(&line->pixels, &pixels)) {
            ck_assert_msg(!line->overflows && !line->lacks_glyph, "cannot show %s", line->text);
            lines++;
        }
    }
    ck_assert_int_ge(lines, 3);
    for (const Spot *spot = ui->spots.list; spot < ui->spots.list + ui->spots.count; spot++) {
        ck_assert(spot->role == ROLE_INFO || spot_kind(spot->id) == AT_GUIDE ||
                  !rects_overlap(spot->rect, place));
    }
}

#endif
