/* The curve of a seat's chance of winning, with a badge at each annotation. */
#include "src/scenes/ending/coach/parts.h"
#include "ui/gfx/curve.h"

enum { AXIS_W = 64, TITLE_H = 36, DAYS_H = 28, LINE_W = 5, BADGE = 38, RIM = 6 };

#define GRID 0xFFF6E030U

static Point plotted(const Review *review, Rect plot, int turns)
{
    return (Point){plot.x + plot.w * turns / review->turn_count,
                   rect_bottom(plot) - plot.h * clamp(review->chances[turns], 0, 1)};
}

static void draw_grid(Ui *ui, Rect plot, int days)
{
    enum { MARKS = 3, LABEL_H = 28 };

    for (int day = 0; day < days; day++) {
        Rect band = rect_column(plot, day, days, 3);

        draw_gradient(ui->canvas, band, DUSK, colour_mix(DUSK, NIGHT, 0.6F));
        draw_text(ui, rect_in(band, 0, band.h + RIM, band.w, DAYS_H),
                  say(ui, "recap.day", numeral(ui, day + 1)), .size = 22, .colour = GOLD);
    }
    for (int mark = 0; mark < MARKS; mark++) {
        float chance = (float)mark / (MARKS - 1), y = rect_bottom(plot) - plot.h * chance;

        canvas_fill(ui->canvas, (Rect){plot.x, y - 1, plot.w, 2}, GRID);
        draw_text(ui,
                  rect_in(plot, -AXIS_W, y - plot.y - LABEL_H / 2.0F, AXIS_W - 2 * RIM, LABEL_H),
                  coach_percent(ui, chance), .size = 20, .colour = MIST, .align = ALIGN_RIGHT);
    }
}

static void draw_turn_hotspots(Ui *ui, const Recap *recap, Rect plot)
{
    const Review *review = recap->coaching.review;
    int untold = review->turn_count - recap->story.turn_count; /* the story ends where this does */

    for (int turn = at_least(untold, review->first_turn); turn < review->turn_count; turn++) {
        Rect column = rect_column(plot, turn, review->turn_count, 0);
        Point at = plotted(review, plot, turn + 1);

        if (hotspots_add(&ui->hotspots, HOTSPOT(RECAP_TURN, turn - untold, 0), column,
                         ROLE_CHOICE)) {
            canvas_fill(ui->canvas, column, GRID);
            draw_plate(ui->canvas, rect_around(at, 4 * LINE_W, 4 * LINE_W), 2 * LINE_W, WHITE);
            ui->tooltip =
                (Tooltip){column, say(ui, "coach.chance_at",
                                      turn_label(ui, recap->record->setup.player_count, turn),
                                      coach_percent(ui, review->chances[turn + 1]))};
        }
    }
}

static bool covers_any(Rect badge, const Rect *others, int count)
{
    while (count > 0 && !rects_overlap(badge, others[count - 1])) {
        count--;
    }
    return count > 0;
}

/* A fault's cost is against the better move, not the turn before. This shows where that stood. */
static void draw_stalk(Ui *ui, const Annotation *fault, Point foot, Rect plot)
{
    enum { STALK_W = 3, CAP_W = 22 };
    float top = fmaxf(plot.y, foot.y - plot.h * fault->swing.mean);
    Rgba colour = colour_faded(grade_colour(fault->grade), 0.8F);

    canvas_fill(ui->canvas, (Rect){foot.x - STALK_W / 2.0F, top, STALK_W, foot.y - top}, colour);
    canvas_fill(ui->canvas, rect_around((Point){foot.x, top}, CAP_W, STALK_W), colour);
}

/* Badges that would cover one another queue up towards the middle of the plot. */
static void draw_badges(Ui *ui, const Recap *recap, Rect plot)
{
    Rect placed[ANNOTATIONS];
    int count = 0;

    for (int index = 0; index < ANNOTATIONS; index++) {
        const Annotation *annotation = coaching_annotation(&recap->coaching, index);

        if (!annotation) {
            continue;
        }
        Point at = plotted(recap->coaching.review, plot, annotation->dilemma.turn + 1);
        Rect badge = rect_kept_in(rect_around(at, BADGE, BADGE), plot);

        while (covers_any(badge, placed, count)) {
            badge.x += at.x < rect_centre(plot).x ? RIM : -RIM;
        }
        placed[count++] = badge;
        if (at.x <= plot.x + plot.w * recap->shown) {
            if (index > 0) {
                draw_stalk(ui, annotation, (Point){rect_centre(badge).x, at.y}, plot);
            }
            draw_grade_badge(ui, annotation->grade, badge);
        }
        hotspots_add(&ui->hotspots, HOTSPOT(RECAP_ANNOTATION, index, 1), badge, ROLE_ASIDE);
        if (annotation_is_hot(ui, index)) {
            draw_focus(ui, badge, BADGE / 2.0F);
        }
    }
}

void draw_chances(Ui *ui, const Recap *recap, Rect room)
{
    const Review *review = recap->coaching.review;

    cut_left(&room, AXIS_W, 0);
    draw_text(ui, cut_top(&room, TITLE_H, RIM), say(ui, "coach.chart"), .size = 24,
              .colour = WHITE);
    cut_bottom(&room, DAYS_H, RIM);
    draw_grid(ui, room, recap->record->setup.days);
    Placement before =
        canvas_clip(ui->canvas, rect_in(room, 0, -RIM, room.w * recap->shown, room.h + 2 * RIM));
    Rect played = room;

    cut_left(&played, room.w * review->first_turn / review->turn_count, 0);
    draw_curve(ui->canvas, played, review->chances + review->first_turn,
               review->turn_count - review->first_turn + 1, LINE_W,
               suit_light(recap->record->setup.leaders[review->seat]));
    ui->canvas->place = before;
    draw_turn_hotspots(ui, recap, room);
    draw_badges(ui, recap, room);
}
