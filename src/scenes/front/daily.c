/* Today's deal, the streak, and the week's results. */
#include "src/scenes/front/front.h"
#include "ui/text/icons.h"

enum { PLAY = PAGE_HOTSPOT_END, COPY, AT_DAY /* how many days ago */ };
enum { WEEK = 7, WEEK_H = 150, STREAK_W = 560, PADDING = 36, BUTTON_H = 88, DATE_H = 80 };

static const char *place_label(Ui *ui, DailyTry try)
{
    return say(ui, try.place ? format(ui, "scoring.place.%d", try.place) : "daily.unplaced");
}

static const char *weekday_label(Ui *ui, Date date)
{
    return say(ui, format(ui, "weekday.%d", date_weekday(date)));
}

static const char *result_label(Ui *ui, DailyTry try, Date date)
{
    return say(ui, "daily.result", place_label(ui, try),
               numeral(ui, room_daily_terms(date).player_count), numeral(ui, try.score));
}

void daily_copy_result(Shell *shell, const Profile *profile, Date date)
{
    Ui *ui = shell->ui;

    toast_copy(&shell->toast, say(ui, "daily.boast", date_text(date).text,
                                  result_label(ui, profile_daily(profile, date), date),
                                  numeral(ui, profile_streak(profile, date))));
}

typedef struct {
    Date today; /* follows the clock past midnight */
    bool has_game;
} Daily;

static void notice(Shell *shell, void *state)
{
    ((Daily *)state)->today = room_today(shell->room);
}

static void enter(Shell *shell, void *state)
{
    *(Daily *)state = (Daily){room_today(shell->room), room_can_continue(shell->room)};
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Date today = ((Daily *)state)->today;

    if (intent->hotspot == COPY) {
        daily_copy_result(shell, room_profile(shell->room), today);
    } else if (intent->hotspot == PLAY || hotspot_kind(intent->hotspot) == AT_DAY) {
        games_deal_daily(shell, today - hotspot_first(intent->hotspot));
    } else {
        page_input(shell, intent);
    }
}

static void draw_announcement(Shell *shell, Date date, Rect paper)
{
    Ui *ui = shell->ui;
    Rect room = rect_inset(paper, PADDING, PADDING);
    Terms terms = room_daily_terms(date);

    draw_paper(ui, paper);
    draw_text(ui, cut_top(&room, DATE_H, 6),
              say(ui, "daily.date", weekday_label(ui, date), date_text(date).text), .size = 56,
              .colour = INK, .font = FONT_SIGN);
    canvas_fill(ui->canvas, cut_top(&room, 5, 4), INK);
    canvas_fill(ui->canvas, cut_top(&room, 2, PADDING / 2.0F), INK);
    draw_terms(shell, &terms, room);
}

static void draw_streak(Ui *ui, const Profile *profile, Date today, Rect panel)
{
    enum { ROSETTE_W = 170, ROSETTE_H = 210, LABEL_H = 48 };
    DailyTry try = profile_daily(profile, today);
    bool finished = try.state == TRY_FINISHED;
    int streak = profile_streak(profile, today);
    Rect room = rect_inset(panel, PADDING, PADDING);
    Rect figure = rect_inset(cut_top(&room, ROSETTE_H, 0), PADDING, 0);

    draw_panel(ui, panel);
    draw_picture_tinted(ui->canvas, "pieces/rosette", cut_left(&figure, ROSETTE_W, 0),
                        streak ? UNTINTED : UNLIT);
    draw_text(ui, cut_bottom(&figure, LABEL_H, 0), say(ui, "daily.in_a_row", numeral(ui, streak)),
              .size = 32, .colour = WHITE);
    draw_heading(ui, figure, numeral(ui, streak), 130);
    button(ui, finished ? COPY : PLAY, cut_bottom(&room, BUTTON_H, 0), .primary = true, .size = 38,
           .label = say(ui, finished                 ? "daily.copy"
                            : try.state == TRY_BEGUN ? "daily.go_on"
                                                     : "setup.start"));
    draw_paragraph(ui, room,
                   finished ? say(ui, "daily.tomorrow", result_label(ui, try, today))
                            : say(ui, "daily.rules"),
                   .size = finished ? 34 : 28, .colour = finished ? GOLD : MIST);
}

/* An earlier day's try that was left unfinished can still be finished. */
static void draw_day(Ui *ui, const Profile *profile, Date today, int ago, Rect cell)
{
    enum { NAME_H = 38, SCORE_H = 34, INSET = 12 };
    DailyTry try = profile_daily(profile, today - ago);
    Rect room = rect_inset(cell, INSET, INSET);

    draw_plate(ui->canvas, cell, 14, NIGHT);
    draw_ring(ui->canvas, cell, 14, ago ? 2 : 4, ago ? colour_faded(BRASS, 0.5F) : GOLD);
    draw_text(ui, cut_top(&room, NAME_H, 0),
              ago ? weekday_label(ui, today - ago + WEEK) : say(ui, "daily.today"), .size = 26,
              .colour = ago ? MIST : GOLD);
    if (try.state == TRY_FINISHED) {
        draw_text(ui, cut_bottom(&room, SCORE_H, 0),
                  format(ui, "%s%s", numeral(ui, try.score), icon_text(ICON_TECH)), .size = 26,
                  .colour = TEAL);
        draw_text(ui, room, place_label(ui, try), .size = 42, .font = FONT_SIGN,
                  .colour = try.place == 1 ? GOLD : WHITE);
    } else if (try.state == TRY_BEGUN && ago) {
        button(ui, HOTSPOT(AT_DAY, ago, 0), rect_inset(room, 6, INSET),
               .label = say(ui, "daily.go_on"));
    } else {
        draw_picture_tinted(ui->canvas, "pieces/card-back-spade", rect_inset(room, 0, 6),
                            ago ? UNLIT : UNTINTED);
    }
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    const Daily *daily = state;
    const Profile *profile = room_profile(shell->room);
    Date today = daily->today;
    Page page = draw_page(ui, say(ui, "daily.title"));
    Rect week = cut_bottom(&page.body, WEEK_H, PAGE_GAP);

    draw_streak(ui, profile, today, cut_right(&page.body, STREAK_W, PAGE_GAP));
    draw_announcement(shell, today, page.body);
    for (int ago = 0; ago < WEEK; ago++) {
        draw_day(ui, profile, today, ago, rect_column(week, WEEK - 1 - ago, WEEK, PAGE_GAP / 2.0F));
    }
    draw_replacing(ui, daily->has_game && profile_daily(profile, today).state == TRY_UNUSED,
                   draw_page_foot(shell, page.foot));
}

const Scene DAILY_SCENE = {.state_size = sizeof(Daily),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .draw = draw,
                           .notice = notice};
