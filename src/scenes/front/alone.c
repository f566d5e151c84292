/* The ways to play alone. */
#include "src/scenes/front/front.h"
#include "ui/table/words.h"

enum { TRAIL = PAGE_HOTSPOT_END, DAILY, QUICK, CODE, NOTEBOOK, SET_UP };
enum { BILLS = CODE - TRAIL + 1, BILL_H = 650, SET_UP_H = 68 };

/* The state is whether there is a game in progress, which a new one would replace. */
static void enter(Shell *shell, void *state)
{
    *(bool *)state = room_can_continue(shell->room);
}

static void start_quick_game(Shell *shell)
{
    Lineup lineup = lineup_against(SITTER_NORMAL);
    Error error;

    if (!room_line_up_quick_game(shell->room, &lineup, &error)) {
        toast_trouble(&shell->toast, "toast.unreadable", &error);
        scene_push(shell, &SETUP_SCENE);
        return;
    }
    rng_shuffle(&shell->dice, lineup.leaders + 1, MAX_PLAYERS - 1);
    games_deal(shell, &lineup, GAME_KEPT);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    static const Scene *const opens[] = {[TRAIL] = &TRAIL_SCENE,
                                         [DAILY] = &DAILY_SCENE,
                                         [CODE] = &CODE_SCENE,
                                         [NOTEBOOK] = &NOTEBOOK_SCENE,
                                         [SET_UP] = &SETUP_SCENE};

    (void)state;
    if (intent->hotspot == QUICK) {
        start_quick_game(shell);
    } else if (!page_input(shell, intent) && opens[intent->hotspot]) {
        scene_push(shell, opens[intent->hotspot]);
    }
}

static Playbill trail_bill(Ui *ui, const Profile *profile)
{
    int stars = profile_star_count(profile);

    return (Playbill){{"hasty", "tracker"},
                      say(ui, "alone.trail"),
                      say(ui, "alone.trail.line"),
                      stars ? say(ui, "looks.stars", numeral(ui, stars)) : NULL,
                      .primary = true};
}

static Playbill daily_bill(Ui *ui, const Profile *profile, Date today)
{
    static const char *const tags[] = {
        [TRY_UNUSED] = "daily.waiting", [TRY_BEGUN] = "daily.begun", [TRY_FINISHED] = "daily.done"};

    return (Playbill){{"loud", "dealer"},
                      say(ui, "daily.title"),
                      say(ui, "daily.title.line"),
                      say(ui, tags[profile_daily(profile, today).state],
                          numeral(ui, profile_streak(profile, today)))};
}

/* "2 Normal bots, 1 Hard bot" */
static const char *bots_line(Ui *ui, const QuickGame *game)
{
    const char *line = NULL;

    for (BotLevel level = 0; level < BOT_LEVEL_COUNT; level++) {
        int count = 0;

        for (int i = 0; i < game->bot_count; i++) {
            count += game->bots[i] == level;
        }
        if (count > 0) {
            const char *bots = say(ui, "alone.bots", numeral(ui, count),
                                   say(ui, format(ui, "level.%s", bot_level_name(level))));

            line = list_with(ui, line, bots);
        }
    }
    return line;
}

static Playbill quick_bill(Ui *ui, const QuickGame *game)
{
    const char *bots = bots_line(ui, game), *rules = rules_line(ui, game->days, game->variants);

    return (Playbill){{"grinning", "gunslinger"},
                      say(ui, "title.quick"),
                      say(ui, "title.quick.line", bots, rules),
                      game->deck.text[0] ? say(ui, "terms.own_deck") : NULL};
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    const Profile *profile = room_profile(shell->room);
    QuickGame quick = room_quick_game(shell->room);
    Page page = draw_page(ui, say(ui, "title.alone"));
    Rect row = cut_top(&page.body, BILL_H, PAGE_GAP);
    const Playbill bills[BILLS] = {
        trail_bill(ui, profile),
        daily_bill(ui, profile, room_today(shell->room)),
        quick_bill(ui, &quick),
        {{"masked", "spy"}, say(ui, "code.title"), say(ui, "code.title.line")},
    };

    for (int i = 0; i < BILLS; i++) {
        draw_playbill(ui, TRAIL + i, rect_column(row, i, BILLS, PAGE_GAP), bills[i]);
    }
    page.body.h = SET_UP_H;
    button(ui, NOTEBOOK, rect_column(page.body, 0, BILLS, PAGE_GAP),
           .label = say(ui, "notebook.title"), .size = 30);
    button(ui, SET_UP, rect_column(page.body, QUICK - TRAIL, BILLS, PAGE_GAP),
           .label = say(ui, "title.new"), .size = 30);
    prepare_picture(ui->canvas, "trail/land", (Rect){0, 0, CANVAS_MIN_W, CANVAS_MIN_H});
    draw_replacing(ui, *(const bool *)state && ui->hotspots.hot == QUICK,
                   draw_page_foot(shell, page.foot));
}

const Scene ALONE_SCENE = {
    .state_size = sizeof(bool), .music = MUSIC_TITLE, .enter = enter, .input = input, .draw = draw};
