/* The pause menu. */
#include "src/scenes/trail/trail_scenes.h"
#include "ui/widgets/widgets.h"

enum {
    RESUME = 1,
    THIS_STOP,
    START_OVER,
    NOTEBOOK,
    RULES,
    SAVES,
    PADS,
    PHONES,
    SETTINGS,
    LANGUAGE,
    TO_TITLE,
    QUIT,
    ITEM_END
};

static const char *const LABELS[ITEM_END] = {
    [RESUME] = "pause.resume",       [NOTEBOOK] = "notebook.title",
    [THIS_STOP] = "trail.this_stop", [START_OVER] = "trail.start_over",
    [RULES] = "menu.rules",          [SAVES] = "menu.saves",
    [PADS] = "pads.title",           [PHONES] = "menu.phones",
    [SETTINGS] = "menu.settings",    [LANGUAGE] = "menu.other_language",
    [TO_TITLE] = "menu.to_title",    [QUIT] = "menu.quit",
};

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    switch (intent_leaves(intent, RESUME) ? RESUME : intent->hotspot) {
    case RESUME:
        scene_pop(shell);
        break;
    case THIS_STOP:
        scene_pop(shell);
        stop_page_open_running(shell);
        break;
    case START_OVER:
        games_rematch(shell);
        break;
    case NOTEBOOK:
        scene_push(shell, &NOTEBOOK_SCENE);
        break;
    case RULES:
        scene_push(shell, &RULES_SCENE);
        break;
    case SAVES:
        scene_push(shell, &SAVES_SCENE);
        break;
    case PADS:
        scene_push(shell, &PADS_SCENE);
        break;
    case PHONES:
        scene_push(shell, &PHONES_SCENE);
        break;
    case SETTINGS:
        scene_push(shell, &SETTINGS_SCENE);
        break;
    case LANGUAGE:
        shell_step_setting(shell, SETTING_LANGUAGE, 1);
        break;
    case TO_TITLE:
        scene_switch(shell, &TITLE_SCENE);
        break;
    case QUIT:
        shell->quit = true;
        break;
    default:
        break;
    }
}

static bool faces_rival(const Shell *shell)
{
    bool found = false;

    for (Seat seat = 0; seat < client_seating(shell->room).count; seat++) {
        found |= client_rival(shell->room, seat) != NULL;
    }
    return found;
}

static bool is_offered(const Shell *shell, int item)
{
    switch (item) {
    case THIS_STOP:
    case START_OVER:
        return stop_in_play(shell);
    case PHONES: /* a stop is played alone */
        return !stop_in_play(shell);
    case NOTEBOOK:
        return faces_rival(shell);
    default:
        return true;
    }
}

static void draw(Shell *shell, void *state)
{
    enum {
        WIDTH = 560,
        FRAME_H = 206,
        MOST_H = 1040,
        PITCH = 82,
        GAP = 14,
        FOOT_H = 36,
        MARGIN = 20
    };
    Ui *ui = shell->ui;
    int count = 0, row = 0;

    for (int item = RESUME; item < ITEM_END; item++) {
        count += is_offered(shell, item);
    }
    Rect room =
        draw_dialog(ui, WIDTH, at_most(MOST_H, FRAME_H + count * PITCH), say(ui, "pause.title"));
    Rect foot = cut_bottom(&room, FOOT_H, GAP + 10);

    (void)state;
    for (int item = RESUME; item < ITEM_END; item++) {
        if (is_offered(shell, item)) {
            button(ui, item, rect_inset(rect_row(room, row++, count, GAP), MARGIN, 0),
                   .label = say(ui, LABELS[item]), .primary = item == RESUME, .size = 30);
        }
    }
    if (client_game_kind(shell->room) == GAME_KEPT) {
        bool saved = room_is_saved(shell->room);

        draw_text(ui, foot, say(ui, saved ? "pause.saved" : "pause.not_saved"), .size = 23,
                  .colour = saved ? MIST : CORAL);
    } else if (client_game_kind(shell->room) == GAME_PRACTICE) {
        draw_text(ui, foot, say(ui, "practice.not_kept"), .size = 23, .colour = GOLD);
    }
}

const Scene PAUSE_SCENE = {.overlay = true, .input = input, .draw = draw};
