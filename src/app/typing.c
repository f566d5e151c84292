#include "src/app/typing.h"

#include "ui/text/utf8.h"

bool typing_by_pad(const App *app)
{
    return app->key_mode == KEYS_TYPE && app->pad_in_use != NO_PAD;
}

void typing_start(App *app, HotspotId field)
{
    Rect rect = hotspots_find(&app->ui->hotspots, field)->rect;
    SDL_Rect place = canvas_to_window(app->ui->canvas, rect);

    app->key_mode = KEYS_TYPE;
    app->letters = (LetterBoard){rect, app->ui->hotspots.hot};
    if (app->window) {
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    }
}

void typing_stop(App *app)
{
    if (typing_by_pad(app)) {
        app->ui->hotspots.hot = app->letters.from;
    }
    app->key_mode = KEYS_ACT;
    if (app->window) { /* or an input method would swallow the doubt keys */
        SDL_StopTextInput();
    }
}

static void append(App *app, char name[MAX_NAME_BYTES], const char *text, float most_ems)
{
    const char *longer = format(app->ui, "%s%s", name, text);

    if (strlen(longer) < MAX_NAME_BYTES && longer[0] != ' ' &&
        typeset_width(&app->ui->type, longer, (TextStyle){.size = 1}) <= most_ems) {
        SDL_strlcpy(name, longer, MAX_NAME_BYTES);
    } else {
        app_sound(app, SOUND_REFUSE);
    }
}

bool typing_edit(App *app, const Intent *intent, char name[MAX_NAME_BYTES], float most_ems)
{
    if (intent->action == ACTION_TYPE) {
        append(app, name, intent->text, most_ems);
    } else if (intent->action == ACTION_ERASE) {
        utf8_remove_last(name);
    }
    return intent->action == ACTION_TYPE || intent->action == ACTION_ERASE;
}
