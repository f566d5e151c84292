/* The rules of the game to come: a grid of choices, each with a line that explains it. */
#include "src/scenes/lobby/lobby.h"

enum { COLUMNS = 3, STEPPER_HEIGHT = 52, LINE_HEIGHT = 30, CELL_GAP = 28, ROW_GAP = 8 };

typedef struct {
    const char *value, *line;
} Caption;

typedef struct {
    Caption (*caption)(Shell *shell, const Lineup *lineup);
    void (*step)(Shell *shell, const Lineup *lineup, int step);
} Option;

static Caption days_caption(Shell *shell, const Lineup *lineup)
{
    Ui *ui = shell->ui;

    return (Caption){say(ui, lineup->days == MIN_DAYS ? "setup.short" : "setup.long"),
                     say(ui, "setup.turns", numeral(ui, lineup->days * TURNS_PER_DAY))};
}

static void step_days(Shell *shell, const Lineup *lineup, int step)
{
    (void)step;
    room_set_rules(shell->room, MIN_DAYS + MAX_DAYS - lineup->days, lineup->fair_start);
}

static Caption fair_start_caption(Shell *shell, const Lineup *lineup)
{
    Ui *ui = shell->ui;

    return (Caption){say(ui, "setup.fair", say(ui, lineup->fair_start ? "unit.on" : "unit.off")),
                     say(ui, "setup.fair.hint")};
}

static void step_fair_start(Shell *shell, const Lineup *lineup, int step)
{
    (void)step;
    room_set_rules(shell->room, lineup->days, !lineup->fair_start);
}

/* The lobby has room for two rows of three. */
static const Option OPTIONS[] = {
    {days_caption, step_days},
    {fair_start_caption, step_fair_start},
};

enum { OPTION_COUNT = SDL_arraysize(OPTIONS), ROWS = (OPTION_COUNT + COLUMNS - 1) / COLUMNS };

float options_height(void)
{
    return ROWS * (STEPPER_HEIGHT + LINE_HEIGHT + ROW_GAP) - ROW_GAP + 2 * LOBBY_PADDING;
}

void options_draw(Shell *shell, Rect panel)
{
    Ui *ui = shell->ui;
    Rect grid = rect_inset(panel, CELL_GAP, LOBBY_PADDING);
    int columns = at_most(COLUMNS, OPTION_COUNT);

    draw_panel(ui, panel);
    for (int i = 0; i < OPTION_COUNT; i++) {
        Rect row = rect_row(grid, i / columns, ROWS, ROW_GAP);
        Rect cell = rect_column(row, i % columns, columns, CELL_GAP);
        Caption caption = OPTIONS[i].caption(shell, room_lineup(shell->room));

        draw_stepper(ui, LOBBY_OPTION, i, cut_top(&cell, STEPPER_HEIGHT, 4), caption.value);
        draw_text(ui, cell, caption.line, .size = 23, .colour = MIST);
    }
}

void options_choose(Shell *shell, HotspotId hotspot)
{
    if (hotspot_kind(hotspot) == LOBBY_OPTION) {
        OPTIONS[hotspot_first(hotspot)].step(shell, room_lineup(shell->room),
                                             stepper_step(hotspot));
    }
}
