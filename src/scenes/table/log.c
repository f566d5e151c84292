/* The whole log, a page at a time. It is told from the room's point of view. */
#include "src/scenes/table/table_scene.h"
#include "ui/table/bars.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, OLDER, NEWER };
enum { ROWS = 18, ROW_H = 38 };

typedef struct {
    int skipped; /* lines below the page */
    bool has_older;
} Log;

static void scroll(Shell *shell, Log *log, int lines)
{
    if (lines > 0 ? log->has_older : log->skipped > 0) {
        log->skipped = SDL_max(log->skipped + lines, 0);
        shell_sound(shell, SOUND_PAGE);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    if (intent_leaves(intent, BACK) || intent->action == ACTION_LOG) {
        scene_pop(shell);
    } else if (intent->action == ACTION_SCROLL) {
        scroll(shell, state, intent->y < 0 ? 3 : -3);
    } else if (intent->hotspot == OLDER || intent->hotspot == NEWER) {
        scroll(shell, state, intent->hotspot == OLDER ? ROWS : -ROWS);
    }
}

static void draw(Shell *shell, void *state)
{
    Log *log = state;
    Ui *ui = shell->ui;
    const Table *table = client_table(shell->room);
    const TableScene *shown = scene_state(shell, &TABLE_SCENE);
    Rect room = draw_dialog(ui, 960, 940, say(ui, "log.title"));
    const char *names[MAX_PLAYERS] = {0};
    int row = ROWS + log->skipped;

    seat_names(shell, names);
    for (int i = shown->cursor - 1; i >= 0 && row >= 0; i--) {
        Event event = client_event(shell->room, i);
        const char *deed = narrate(ui, client_deck(shell->room), names, &event);
        if (deed && --row >= 0 && row < ROWS) {
            draw_log_line(ui, rect_in(room, 10, row * ROW_H, room.w - 20, ROW_H),
                          suit_of(table, event.seat), names[event.seat], deed, 26);
        }
    }
    log->has_older = row < 0;
    button(ui, BACK, rect_in(room, 310, room.h - 64, 260, 64), .label = say(ui, "menu.back"),
           .primary = true);
    button(ui, OLDER, rect_in(room, 0, room.h - 64, 260, 64), .label = say(ui, "log.older"),
           .why = log->has_older ? NULL : say(ui, "log.no_more"));
    button(ui, NEWER, rect_in(room, 620, room.h - 64, 260, 64), .label = say(ui, "log.newer"),
           .why = log->skipped ? NULL : say(ui, "log.no_more"));
}

const Scene LOG_SCENE = {.state_size = sizeof(Log), .overlay = true, .input = input, .draw = draw};
