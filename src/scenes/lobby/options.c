/* The rules of the game to come: a grid of choices, each with a line that explains it. */
#include "src/scenes/lobby/lobby.h"
#include "ui/widgets/widgets.h"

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

static const Option OPTIONS[] = {
    {days_caption, step_days},
    {fair_start_caption, step_fair_start},
};

/* Those and the deck fill the first row, and the variants the second. */
enum { OPTION_COUNT = SDL_arraysize(OPTIONS), ROWS = 2 };

float options_height(void)
{
    return ROWS * (STEPPER_HEIGHT + LINE_HEIGHT + ROW_GAP) - ROW_GAP + 2 * LOBBY_PADDING;
}

/* Writes the line, and returns the room over it. */
static Rect explained_cell(Ui *ui, Rect row, int column, const char *line)
{
    Rect cell = rect_column(row, column, COLUMNS, CELL_GAP);
    Rect control = cut_top(&cell, STEPPER_HEIGHT, 4);

    draw_text(ui, cell, line, .size = 23, .colour = MIST);
    return control;
}

static void draw_deck_button(Shell *shell, Rect row)
{
    Ui *ui = shell->ui;
    Rect rect = explained_cell(ui, row, OPTION_COUNT, say(ui, "decks.hint"));

    button(ui, LOBBY_DECK, rect, .label = "");
    draw_clipped_line(ui, rect_inset(rect, LOBBY_PADDING, 0),
                      say(ui, "decks.button", deck_label(ui, room_deck_path(shell->room))),
                      (TextStyle){.size = 28, .colour = WHITE});
}

static void draw_variant_switch(Ui *ui, Variant variant, bool on, Rect row)
{
    const char *key = format(ui, "variant.%s", variant_name(variant));
    Rect rect = explained_cell(ui, row, variant, say(ui, format(ui, "%s.line", key)));

    button(ui, HOTSPOT(LOBBY_VARIANT, variant, 0), rect, .primary = on,
           .label = say(ui, "variant.switch", say(ui, key), say(ui, on ? "unit.on" : "unit.off")));
}

void options_draw(Shell *shell, Rect panel)
{
    Ui *ui = shell->ui;
    const Lineup *lineup = room_lineup(shell->room);
    Rect grid = rect_inset(panel, CELL_GAP, LOBBY_PADDING), row = rect_row(grid, 0, ROWS, ROW_GAP);

    draw_panel(ui, panel);
    for (int i = 0; i < OPTION_COUNT; i++) {
        Caption caption = OPTIONS[i].caption(shell, lineup);

        draw_stepper(ui, LOBBY_OPTION, i, explained_cell(ui, row, i, caption.line), caption.value);
    }
    draw_deck_button(shell, row);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        draw_variant_switch(ui, variant, has_bit(lineup->variants, variant),
                            rect_row(grid, 1, ROWS, ROW_GAP));
    }
}

void options_choose(Shell *shell, HotspotId hotspot)
{
    const Lineup *lineup = room_lineup(shell->room);

    if (hotspot_kind(hotspot) == LOBBY_OPTION) {
        OPTIONS[hotspot_first(hotspot)].step(shell, lineup, stepper_step(hotspot));
    } else if (hotspot_kind(hotspot) == LOBBY_VARIANT) {
        room_set_variants(shell->room, lineup->variants ^ bit(hotspot_first(hotspot)));
    } else if (hotspot == LOBBY_DECK) {
        scene_push(shell, &DECKS_SCENE);
    }
}
