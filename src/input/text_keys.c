#include "src/input/text_keys.h"

#include "src/input/keymap.h"

static const SDL_Keycode EDIT_KEYS[] = {
    [EDIT_LEFT] = SDLK_LEFT, [EDIT_RIGHT] = SDLK_RIGHT,         [EDIT_HOME] = SDLK_HOME,
    [EDIT_END] = SDLK_END,   [EDIT_BACKSPACE] = SDLK_BACKSPACE, [EDIT_DELETE] = SDLK_DELETE,
};

/* Ctrl with Alt is AltGr. */
static bool is_paste(SDL_Keysym key)
{
    return (latin_key(key) == SDLK_v && key.mod & (KMOD_CTRL | KMOD_GUI) &&
            !(key.mod & KMOD_ALT)) ||
           (key.sym == SDLK_INSERT && key.mod & KMOD_SHIFT);
}

static bool key_intent(const SDL_KeyboardEvent *event, Intent *intent)
{
    SDL_Keycode key = event->keysym.sym;

    for (EditKey edit = 0; edit < SDL_arraysize(EDIT_KEYS); edit++) {
        if (key == EDIT_KEYS[edit]) {
            intent->action = ACTION_EDIT;
            intent->edit = edit;
            return true;
        }
    }
    if (is_paste(event->keysym)) {
        intent->action = ACTION_PASTE;
        return true;
    }
    intent->action = ACTION_BACK;
    return !event->repeat && (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE);
}

static bool text_intent(Intent *intent, Action action, const char *text)
{
    intent->action = action;
    SDL_utf8strlcpy(intent->text, text ? text : "", sizeof intent->text);
    return true;
}

/* The caret stands after any part that the input method has picked out. SDL gives -1 for either
 * number if it does not know. */
static bool compose_intent(Intent *intent, const char *text, int start, int length)
{
    intent->x = start + SDL_max(length, 0);
    return text_intent(intent, ACTION_COMPOSE, text);
}

bool text_keys_intent(const SDL_Event *event, Intent *intent)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        return key_intent(&event->key, intent);
    case SDL_TEXTINPUT:
        return text_intent(intent, ACTION_TYPE, event->text.text);
    case SDL_TEXTEDITING:
        return compose_intent(intent, event->edit.text, event->edit.start, event->edit.length);
    case SDL_TEXTEDITING_EXT:
        return compose_intent(intent, event->editExt.text, event->editExt.start,
                              event->editExt.length);
    default:
        return false;
    }
}
