#include "src/shell/typing.h"

#include "engine/base/unicode.h"
#include "ui/base/memory.h"

HotspotId typing_field(const Shell *shell)
{
    return shell->devices.key_mode == KEYS_TYPE ? shell->typing.field : NO_HOTSPOT;
}

bool typing_on_board(const Shell *shell)
{
    return shell->devices.key_mode == KEYS_TYPE &&
           (shell->devices.pad_in_use != NO_PAD || shell->devices.by_touch);
}

void draw_text_field(Shell *shell, HotspotId id, Rect rect, Field field)
{
    Typing *typing = &shell->typing;

    if (id != typing_field(shell)) {
        draw_field(shell->ui, id, rect, field);
        return;
    }
    if (typing->clicked) {
        typing->clicked = false;
        field_point(shell->ui, rect, field, &typing->line);
    }
    draw_open_field(shell->ui, id, rect, field, &typing->line);
}

void typing_start(Shell *shell, HotspotId field, const char *name, float most_ems)
{
    typing_start_line(shell, field, name, (EditLimit){MAX_NAME_BYTES, most_ems});
}

void typing_start_line(Shell *shell, HotspotId field, const char *text, EditLimit limit)
{
    const Hotspots *hotspots = &shell->ui->hotspots;
    Rect rect = hotspots_find(hotspots, field)->rect;
    SDL_Rect place = canvas_to_window(shell->ui->canvas, rect);

    shell->typing = (Typing){field, line_edit_of(text, limit), .clicked = hotspots->by_pointer};
    shell->devices.key_mode = KEYS_TYPE;
    shell->devices.letters = (LetterBoard){rect, hotspots->hot};
    if (shell->ui->canvas->painter.window) {
        SDL_SetTextInputRect(&place); /* for an input method's candidates */
        SDL_StartTextInput();
    }
}

void typing_stop(Shell *shell)
{
    if (typing_on_board(shell)) {
        shell->ui->hotspots.hot = shell->devices.letters.from;
    }
    shell->devices.key_mode = KEYS_ACT;
    if (shell->ui->canvas->painter.window) { /* or an input method would swallow the doubt keys */
        SDL_StopTextInput();
    }
}

static void insert(Shell *shell, const char *text)
{
    if (!line_edit_insert(&shell->typing.line, shell->ui->type.fonts, text)) {
        shell_sound(shell, SOUND_REFUSE);
    }
}

static void paste(Shell *shell)
{
    char *copied = SDL_GetClipboardText(), *line = or_abort(clean_line(copied ? copied : ""));

    insert(shell, line);
    free(line);
    SDL_free(copied);
}

/* The keys belong to the input method. Leaving keeps what it shows, such as the last syllable of a
 * Korean name. */
static bool hear_while_composing(Shell *shell, const Intent *intent)
{
    bool leaves = intent->action == ACTION_BACK
                      ? typing_on_board(shell)
                      : intent->action == ACTION_CONFIRM && intent->hotspot != shell->typing.field;

    if (leaves) {
        insert(shell, shell->typing.line.composing);
    }
    return !leaves;
}

static bool hear(Shell *shell, const Intent *intent)
{
    Typing *typing = &shell->typing;

    if (intent->action == ACTION_TYPE) {
        insert(shell, intent->text);
    } else if (intent->action == ACTION_COMPOSE) {
        line_edit_compose(&typing->line, intent->text, intent->x);
    } else if (*typing->line.composing) {
        return hear_while_composing(shell, intent);
    } else if (intent->action == ACTION_EDIT) {
        line_edit_press(&typing->line, intent->edit);
    } else if (intent->action == ACTION_PASTE) {
        paste(shell);
    } else if (intent->hotspot == typing->field) {
        typing->clicked = true;
    } else {
        return false;
    }
    return true;
}

bool typing_edit(Shell *shell, const Intent *intent, char name[MAX_NAME_BYTES])
{
    bool used = hear(shell, intent);
    char *line = or_abort(clean_line(shell->typing.line.text));

    SDL_utf8strlcpy(name, line, MAX_NAME_BYTES);
    free(line);
    return used;
}
