#include "src/shell/labels.h"

#include "src/shell/couch.h"

const char *action_label(Shell *shell, Action action)
{
    const Pad *pad = couch_pad_for(shell, action);
    const char *button = pad ? pad_label(pad, SDL_min(action, ACTION_DOUBT)) : NULL;

    return button ? button : key_label(shell, action);
}

const char *key_label(Shell *shell, Action action)
{
    Ui *ui = shell->ui;
    const char *name = keymap_key_name(&shell->settings.keymap, action);
    const char *local = phrases_find(ui->phrases, ui->language, format(ui, "key.%s", name));

    return local ? local : format(ui, "%s", name); /* SDL's name lasts only until its next */
}

const char *cause_label(Ui *ui, const Error *error)
{
    static const char *const KEYS[GIST_COUNT] = {
        [GIST_DAMAGED] = "gist.damaged",         [GIST_NEWER] = "gist.newer",
        [GIST_DISK_FULL] = "gist.disk_full",     [GIST_FORBIDDEN] = "gist.forbidden",
        [GIST_SECOND_COPY] = "gist.second_copy", [GIST_NO_HOME] = "gist.no_home",
        [GIST_PORT_TAKEN] = "gist.port_taken",
    };

    return KEYS[error->gist] ? say(ui, KEYS[error->gist], error->text) : error->text;
}
