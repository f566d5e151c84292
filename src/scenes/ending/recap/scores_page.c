/* The chart of everybody's true score, turn by turn. */
#include "engine/odds/standing.h"
#include "src/scenes/ending/recap/recap.h"

enum { LINE_W = 6, MOST_GRID_LINES = 8, FINISHER_H = 112 };

#define GRID 0xFFF6E022U

typedef struct {
    Rect plot;
    int low, high, step; /* of the scores up the side */
    int turns;
} Chart;

static Chart fit_chart(const Story *story, Rect plot)
{
    Chart chart = {plot, .high = 1, .step = 5, .turns = story->turn_count};

    for (int turn = 0; turn <= story->turn_count; turn++) {
        for (Seat seat = 0; seat < story->end.table.player_count; seat++) {
            chart.low = at_most(chart.low, story->scores[turn][seat]);
            chart.high = at_least(chart.high, story->scores[turn][seat]);
        }
    }
    while (chart.high - chart.low > chart.step * MOST_GRID_LINES) {
        chart.step *= 2;
    }
    chart.high = (chart.high + chart.step - 1) / chart.step * chart.step;
    return chart;
}

static Point plotted(const Chart *chart, float turn, int score)
{
    return (Point){chart->plot.x + chart->plot.w * turn / chart->turns,
                   chart->plot.y +
                       chart->plot.h * (chart->high - score) / (chart->high - chart->low)};
}

static void draw_axes(Ui *ui, const Chart *chart, int days)
{
    Rect plot = chart->plot;

    for (int day = 0; day < days; day++) {
        Rect band = rect_in(plot, plot.w * day / days, -14, plot.w / days - 4, plot.h + 28);
        draw_gradient(ui->canvas, band, DUSK, NIGHT);
        draw_text(ui, rect_in(band, 0, band.h + 2, band.w, 40),
                  say(ui, "recap.day", numeral(ui, day + 1)), .size = 30, .colour = GOLD,
                  .font = FONT_SIGN);
    }
    for (int score = chart->high; score >= chart->low; score -= chart->step) {
        float y = plotted(chart, 0, score).y;
        canvas_fill(ui->canvas, (Rect){plot.x, y - 1, plot.w, 2}, score ? GRID : FADED_INK);
        draw_text(ui, rect_in(plot, -72, y - plot.y - 16, 60, 32), numeral(ui, score), .size = 24,
                  .colour = MIST, .align = ALIGN_RIGHT);
    }
}

static void draw_stroke(Ui *ui, Point from, Point to, Rgba colour)
{
    Rect span = {from.x, fminf(from.y, to.y), to.x - from.x, fabsf(to.y - from.y)};

    canvas_fill(ui->canvas, rect_inset(span, -LINE_W / 2.0F, -LINE_W / 2.0F), colour);
}

/* Scores move in steps. Each line is nudged aside, so that equal scores all stay in sight. */
static void draw_score_line(Ui *ui, const Recap *recap, const Chart *chart, Seat seat)
{
    const Story *story = &recap->story;
    int suit = suit_of(&story->end.table, seat);
    float nudge = (seat - (story->end.table.player_count - 1) / 2.0F) * (LINE_W - 1);
    Point at = plotted(chart, 0, 0);

    at.y += nudge;
    for (int turn = 1; turn <= chart->turns * recap->shown; turn++) {
        Point next = plotted(chart, turn - 0.5F, story->scores[turn][seat]);
        next = (Point){next.x + nudge, next.y + nudge};
        draw_stroke(ui, at, (Point){next.x, at.y}, suit_light(suit));
        draw_stroke(ui, (Point){next.x, at.y}, next, suit_light(suit));
        at = next;
    }
    draw_suit(ui, suit, rect_around(at, 36, 36));
}

static void draw_turn_hotspots(Ui *ui, const Recap *recap, const Chart *chart)
{
    uint8_t players = recap->record->setup.player_count;
    float pitch = chart->plot.w / chart->turns;

    for (int turn = 0; turn < chart->turns; turn++) {
        Rect column = rect_in(chart->plot, turn * pitch, 0, pitch, chart->plot.h);
        if (!hotspots_add(&ui->hotspots, HOTSPOT(RECAP_TURN, turn, 0), column, ROLE_CHOICE)) {
            continue;
        }
        const char *words = turn_label(ui, players, turn);
        for (Seat seat = 0; seat < players; seat++) {
            words = format(ui, "%s\n%s  %d", words, recorded_name(ui, recap->record, seat),
                           recap->story.scores[turn + 1][seat]);
        }
        draw_focus(ui, column, 4);
        ui->tooltip = (Tooltip){column, format(ui, "%s\n%s", words, say(ui, "recap.watch"))};
    }
}

static void draw_finisher(Ui *ui, const Recap *recap, Seat seat, Rect row)
{
    const Table *table = &recap->story.end.table;
    int suit = suit_of(table, seat);

    draw_recorded_face(ui, recap->record, seat, rect_in(row, 0, 0, row.h, row.h));
    draw_suit(ui, suit, rect_in(row, -10, -8, 38, 38));
    draw_text(ui, rect_in(row, 126, 2, row.w - 126, 40), recorded_name(ui, recap->record, seat),
              .size = 28, .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_text(ui, rect_in(row, 126, 44, 120, 66), numeral(ui, table->scores[seat].total),
              .size = 56, .colour = TEAL, .font = FONT_SIGN, .align = ALIGN_LEFT);
    if (seat == table->winner) {
        draw_picture(ui->canvas, "pieces/rosette", rect_in(row, 250, 44, 60, 75));
    }
}

void draw_scores_page(Ui *ui, const Recap *recap, Rect room)
{
    const Table *table = &recap->story.end.table;
    Chart chart = fit_chart(&recap->story, rect_in(room, 100, 94, 1290, 550));

    draw_panel(ui, room);
    draw_text(ui, rect_in(room, 100, 22, 1290, 46), say(ui, "recap.chart"), .size = 28,
              .colour = WHITE);
    draw_axes(ui, &chart, table->days);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        int ahead = final_placing(table, seat).place - 1;

        draw_score_line(ui, recap, &chart, seat);
        draw_finisher(ui, recap, seat, rect_in(room, 1440, 80 + ahead * 150, 336, FINISHER_H));
    }
    draw_turn_hotspots(ui, recap, &chart);
}
