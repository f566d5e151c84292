/* The settings, each a value between two arrows. */
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, KEYS, VALUE };
enum { ROWS = (SETTING_COUNT + 1) / 2, ROW_H = 78 };

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == KEYS) {
        scene_push(shell, &KEYS_SCENE);
    } else if (hotspot_kind(intent->hotspot) == VALUE) {
        shell_step_setting(shell, hotspot_first(intent->hotspot), stepper_step(intent->hotspot));
    }
}

static const char *value_of(Shell *shell, Setting setting)
{
    const char *unit = setting_info(setting)->unit;
    int value = shell_setting(shell, setting);

    if (!unit || (setting == SETTING_TIMER && value == 0)) {
        return say(shell->ui, value ? "unit.on" : "unit.off");
    }
    return say(shell->ui, unit, numeral(shell->ui, value));
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    Rect room = draw_dialog(ui, 1480, 260 + ROWS * ROW_H, say(ui, "menu.settings"));

    (void)state;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        int column = (int)setting / ROWS;
        Rect row = rect_in(room, 10 + column * 720, setting % ROWS * ROW_H, 660, 58);
        draw_text(ui, rect_in(row, 0, 0, 350, row.h),
                  say(ui, format(ui, "setting.%s", setting_info(setting)->name)), .size = 28,
                  .colour = WHITE, .align = ALIGN_LEFT);
        draw_stepper(ui, VALUE, setting, rect_in(row, 360, 0, 300, row.h),
                     value_of(shell, setting));
    }
    button(ui, KEYS, rect_in(room, 380, room.h - 68, 300, 68), .label = say(ui, "keys.title"));
    button(ui, BACK, rect_in(room, 720, room.h - 68, 300, 68), .label = say(ui, "menu.back"),
           .primary = true);
}

const Scene SETTINGS_SCENE = {.overlay = true, .input = input, .draw = draw};
