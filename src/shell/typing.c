#include "src/shell/typing.h"

#include "ui/text/utf8.h"

bool typing_by_pad(const Shell *shell)
{
    return shell->devices.key_mode == KEYS_TYPE && shell->devices.pad_in_use != NO_PAD;
}

void typing_start(Shell *shell, HotspotId field)
{
    Rect rect = hotspots_find(&shell->ui->hotspots, field)->rect;
    SDL_Rect place = canvas_to_window(shell->ui->canvas, rect);

    shell->devices.key_mode = KEYS_TYPE;
    shell->devices.letters = (LetterBoard){rect, shell->ui->hotspots.hot};
    if (shell->ui->canvas->painter.window) {
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    }
}

void typing_stop(Shell *shell)
{
    if (typing_by_pad(shell)) {
        shell->ui->hotspots.hot = shell->devices.letters.from;
    }
    shell->devices.key_mode = KEYS_ACT;
    if (shell->ui->canvas->painter.window) { /* or an input method would swallow the doubt keys */
        SDL_StopTextInput();
    }
}

static void append(Shell *shell, char name[MAX_NAME_BYTES], const char *text, float most_ems)
{
    const char *longer = format(shell->ui, "%s%s", name, text);

    if (strlen(longer) < MAX_NAME_BYTES && longer[0] != ' ' &&
        typeset_width(&shell->ui->type, longer, (TextStyle){.size = 1}) <= most_ems) {
        SDL_strlcpy(name, longer, MAX_NAME_BYTES);
    } else {
        shell_sound(shell, SOUND_REFUSE);
    }
}

bool typing_edit(Shell *shell, const Intent *intent, char name[MAX_NAME_BYTES], float most_ems)
{
    if (intent->action == ACTION_TYPE) {
        append(shell, name, intent->text, most_ems);
    } else if (intent->action == ACTION_ERASE) {
        utf8_remove_last(name);
    }
    return intent->action == ACTION_TYPE || intent->action == ACTION_ERASE;
}
