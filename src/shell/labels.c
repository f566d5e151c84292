#include "src/shell/labels.h"

#include "src/shell/couch.h"

const char *action_label(Shell *shell, Action action)
{
    const Pad *pad = couch_pad_for(shell, action);
    const char *button = pad ? pad_label(pad, SDL_min(action, ACTION_DOUBT)) : NULL;

    return button ? button : key_label(shell, action);
}

const char *split_label(Shell *shell)
{
    return shell->devices.by_touch ? say(shell->ui, "touch.swipe")
                                   : action_label(shell, ACTION_SPLIT);
}

const char *phrase_for_device(const Shell *shell, const char *key)
{
    Ui *ui = shell->ui;

    if (!shell->devices.by_touch) {
        return key;
    }
    const char *by_touch = format(ui, "%s.touch", key);

    return phrases_find(ui->phrases, ui->language, by_touch) ? by_touch : key;
}

/* Keys are printed with capitals, and SDL names only ASCII ones so. */
static SDL_Keycode as_capital(SDL_Keycode key)
{
    static const struct {
        SDL_Keycode first, last, capital;
    } alphabets[] = {{u'α', u'ρ', u'Α'}, {u'σ', u'ω', u'Σ'}, {u'а', u'я', u'А'}};

    for (size_t i = 0; i < SDL_arraysize(alphabets); i++) {
        if (key >= alphabets[i].first && key <= alphabets[i].last) {
            return key - alphabets[i].first + alphabets[i].capital;
        }
    }
    return key;
}

const char *key_label(Shell *shell, Action action)
{
    Ui *ui = shell->ui;
    const char *name = SDL_GetKeyName(as_capital(shell->settings.keymap.labels[action]));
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
