#include "src/scenes/trail/goal_strip.h"

#include "src/scenes/trail/parts.h"
#include "ui/prompt/goal_text.h"

enum { ROW_H = 28, PADDING = 4, TEXT_SIZE = 22 };
enum { PART_ROWS, PART_RETRY };

float goal_strip_height(const Shell *shell)
{
    const Stop *stop = stop_in_play(shell);
    int rows = 0;

    for (int star = 0; stop && star < STAR_COUNT; star++) {
        rows += stop->goals[star].count;
    }
    return stop ? rows * ROW_H + 2 * PADDING : 0;
}

static const char *progress_words(Ui *ui, const Table *table, const Aim *aim, int value)
{
    if (aim->measure == MEASURE_PLACE) {
        bool has_begun = table->day > 1 || table->turns_played >= table->player_count;
        return has_begun ? say(ui, format(ui, "scoring.place.%d", value)) : "";
    }
    if (aim->measure == MEASURE_REPUTATION || aim->measure == MEASURE_LEAD) {
        return signed_numeral(ui, value);
    }
    if (aim->amount == 0) {
        return value > 0 ? numeral(ui, value) : "";
    }
    return format(ui, "%s/%s", numeral(ui, value), numeral(ui, aim->amount));
}

static void draw_aim(Ui *ui, const Tally *tally, const Aim *aim, Rect row)
{
    static const Rgba colours[] = {[OUTLOOK_FAILED] = CORAL,
                                   [OUTLOOK_OPEN] = WHITE,
                                   [OUTLOOK_HOLDING] = LIME,
                                   [OUTLOOK_MET] = LIME};
    AimProgress progress = tally_progress(tally, aim);
    const char *count = progress_words(ui, &tally->view.table, aim, progress.value);
    Rgba colour = colours[progress.outlook];
    float count_w = typeset_width(&ui->type, count, (TextStyle){.size = TEXT_SIZE});

    if (progress.outlook != OUTLOOK_OPEN) {
        draw_picture_tinted(ui->canvas,
                            progress.outlook == OUTLOOK_FAILED ? "pieces/icon-cross"
                                                               : "pieces/icon-check",
                            rect_inset(cut_right(&row, ROW_H, 0), PADDING, PADDING), colour);
    }
    draw_text(ui, cut_right(&row, ceilf(count_w) + PADDING, PADDING), count, .size = TEXT_SIZE,
              .colour = colour);
    draw_text(ui, row, aim_text((Wording){ui->phrases, ui->language}, tally->stop, aim).text,
              .size = TEXT_SIZE, .colour = progress.outlook == OUTLOOK_FAILED ? MIST : WHITE,
              .align = ALIGN_LEFT);
}

static void draw_goal(Ui *ui, const Tally *tally, const Goal *goal, Rect *room)
{
    for (int i = 0; i < goal->count; i++) {
        Rect row = cut_top(room, ROW_H, 0), bullet = cut_left(&row, ROW_H, PADDING);

        if (i == 0) {
            draw_star(ui, tally_outlook(tally, goal) >= OUTLOOK_HOLDING, bullet);
        } else {
            draw_text(ui, bullet, "+", .size = TEXT_SIZE, .colour = MIST);
        }
        draw_aim(ui, tally, &goal->aims[i], row);
    }
}

void goal_strip_draw(Shell *shell, Rect strip, int events_shown, int kind)
{
    enum { RETRY_W = 84, RADIUS = 12 };
    Ui *ui = shell->ui;
    Tally tally;

    if (!stop_in_play(shell) ||
        !client_tally(couch_client(shell, PLAYER_SEAT), events_shown, &tally)) {
        return;
    }
    if (tally.stop->heist) {
        button(ui, HOTSPOT(kind, PART_RETRY, 0),
               rect_inset(cut_right(&strip, RETRY_W, PADDING), 0, 2),
               .label = say(ui, "trail.again"), .aside = true, .size = TEXT_SIZE);
    }
    Rect room = rect_inset(strip, 2 * PADDING, PADDING);
    draw_plate(ui->canvas, strip, RADIUS, NIGHT);
    for (int star = 0; star < STAR_COUNT; star++) {
        draw_goal(ui, &tally, &tally.stop->goals[star], &room);
    }
    if (hotspots_add(&ui->hotspots, HOTSPOT(kind, PART_ROWS, 0), strip, ROLE_ASIDE)) {
        draw_focus(ui, strip, RADIUS);
        ui->tooltip = (Tooltip){strip, stop_words(ui, tally.stop->id, "twist")};
    }
}

void goal_strip_choose(Shell *shell, HotspotId hotspot)
{
    if (hotspot_first(hotspot) == PART_RETRY) {
        games_rematch(shell);
    } else {
        stop_page_open_running(shell);
    }
}
