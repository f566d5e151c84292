/* Choosing the keys. */
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, RESET, KEY };
enum { ROWS = (KEYED_ACTIONS + 1) / 2, ROW_H = 64 };

typedef struct {
    Action waiting; /* for its key, while keys are captured */
} Keys;

static void input(Shell *shell, void *state, const Intent *intent)
{
    Keys *keys = state;

    if (intent->action == ACTION_KEY || intent->action == ACTION_CONFIRM) {
        shell->devices.key_mode = KEYS_ACT;
    }
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (hotspot_kind(intent->hotspot) == KEY) {
        keys->waiting = hotspot_first(intent->hotspot);
        shell->devices.key_mode = KEYS_CAPTURED;
    } else if (intent->action == ACTION_KEY) {
        shell_sound(shell, keymap_bind(&shell->settings.keymap, keys->waiting, intent->text)
                               ? SOUND_CLICK
                               : SOUND_REFUSE);
        settings_save(&shell->settings, shell->store);
    } else if (intent->hotspot == RESET) {
        shell->settings.keymap = keymap_default();
        settings_save(&shell->settings, shell->store);
    }
}

static void draw(Shell *shell, void *state)
{
    const Keys *keys = state;
    Ui *ui = shell->ui;
    Rect room = draw_dialog(ui, 1480, 250 + ROWS * ROW_H, say(ui, "keys.title"));

    for (Action action = 0; action < KEYED_ACTIONS; action++) {
        int column = (int)action / ROWS;
        Rect row = rect_in(room, 10 + column * 720, action % ROWS * ROW_H, 660, 52);
        bool waiting = shell->devices.key_mode == KEYS_CAPTURED && keys->waiting == action;
        draw_text(ui, rect_in(row, 0, 0, 400, row.h),
                  say(ui, format(ui, "action.%s", action_name(action))), .size = 27,
                  .colour = WHITE, .align = ALIGN_LEFT);
        button(ui, HOTSPOT(KEY, action, 0), rect_in(row, 410, 0, 250, row.h),
               .label = waiting ? say(ui, "keys.press") : key_label(shell, action),
               .primary = waiting, .size = 25);
    }
    button(ui, RESET, rect_in(room, 380, room.h - 68, 300, 68), .label = say(ui, "keys.reset"));
    button(ui, BACK, rect_in(room, 720, room.h - 68, 300, 68), .label = say(ui, "menu.back"),
           .primary = true);
}

const Scene KEYS_SCENE = {
    .state_size = sizeof(Keys), .overlay = true, .input = input, .draw = draw};
