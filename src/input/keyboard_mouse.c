#include "src/input/keyboard_mouse.h"

#include "src/input/text_keys.h"

/* Ctrl, Alt and the system key, but for any that the player has made a game key. */
static Uint16 modifiers_held(const Keymap *keymap, SDL_Keysym key)
{
    static const struct {
        SDL_Scancode place;
        Uint16 flag;
    } modifiers[] = {{SDL_SCANCODE_LCTRL, KMOD_LCTRL}, {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                     {SDL_SCANCODE_LALT, KMOD_LALT},   {SDL_SCANCODE_RALT, KMOD_RALT | KMOD_MODE},
                     {SDL_SCANCODE_LGUI, KMOD_LGUI},   {SDL_SCANCODE_RGUI, KMOD_RGUI}};
    Uint16 held = 0;

    for (size_t i = 0; i < SDL_arraysize(modifiers); i++) {
        if (key.scancode != modifiers[i].place &&
            keymap_action(keymap, (SDL_Keysym){modifiers[i].place}) == KEYED_ACTIONS) {
            held |= key.mod & modifiers[i].flag;
        }
    }
    return held;
}

static bool shortcut_intent(SDL_Keysym key, Uint16 held, Intent *intent)
{
    enum { COMMAND = KMOD_CTRL | KMOD_GUI };
    static const struct {
        SDL_Keycode key;
        Uint16 with;
        Action action;
    } shortcuts[] = {
        {SDLK_z, COMMAND, ACTION_UNDO},
        {SDLK_s, COMMAND, ACTION_SAVE},
        {SDLK_q, COMMAND, ACTION_QUIT},
        {SDLK_F4, KMOD_ALT, ACTION_QUIT},
        {SDLK_RETURN, KMOD_ALT, ACTION_FULLSCREEN},
        {SDLK_KP_ENTER, KMOD_ALT, ACTION_FULLSCREEN},
    };

    for (size_t i = 0; i < SDL_arraysize(shortcuts) && !(key.mod & KMOD_SHIFT); i++) {
        if (latin_key(key) == shortcuts[i].key && !(held & ~shortcuts[i].with)) {
            intent->action = shortcuts[i].action;
            return true;
        }
    }
    return false;
}

static bool key_intent(const Keymap *keymap, KeyMode mode, const SDL_Event *event, Intent *intent)
{
    SDL_Keysym key = event->key.keysym;
    Uint16 held = modifiers_held(keymap, key);
    bool repeat = event->key.repeat;

    intent->source = SDL_BUTTON_X2 + 1 + (int)key.scancode;
    if (held && !repeat && shortcut_intent(key, held, intent)) {
        return mode == KEYS_ACT || intent->action != ACTION_UNDO;
    }
    if (mode == KEYS_TYPE) {
        return text_keys_intent(event, intent);
    }
    if (mode == KEYS_CAPTURED) {
        intent->action = ACTION_KEY;
        SDL_strlcpy(intent->text,
                    SDL_GetKeyName(key.sym == SDLK_KP_ENTER ? SDLK_RETURN : latin_key(key)),
                    sizeof intent->text);
        return !held && !repeat;
    }
    intent->action = keymap_action(keymap, key);
    return !held && intent->action < KEYED_ACTIONS && (!repeat || intent->action <= ACTION_RIGHT);
}

static bool pointer_intent(Intent *intent, Action action, int x, int y)
{
    intent->action = action;
    intent->by_pointer = true;
    intent->x = x;
    intent->y = y;
    return true;
}

/* SDL passes a finger off as the mouse too, which would click as it lands. */
static bool is_finger(const SDL_Event *event)
{
    bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;

    return (is_button && event->button.which == SDL_TOUCH_MOUSEID) ||
           (event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID);
}

bool keyboard_mouse_intent(const Keymap *keymap, KeyMode mode, const SDL_Event *event,
                           Intent *intent)
{
    *intent = (Intent){.action = ACTION_RELEASE, .seats = EVERYONE};
    if (is_finger(event)) {
        return false;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
        return key_intent(keymap, mode, event, intent);
    case SDL_KEYUP:
        intent->of_confirm = keymap_action(keymap, event->key.keysym) == ACTION_CONFIRM;
        return intent->of_confirm || keymap_action(keymap, event->key.keysym) == ACTION_PEEK;
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        return mode == KEYS_TYPE && text_keys_intent(event, intent);
    case SDL_MOUSEMOTION:
        return pointer_intent(intent, ACTION_POINT, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        intent->source = event->button.button;
        return pointer_intent(
            intent, event->button.button == SDL_BUTTON_LEFT ? ACTION_CONFIRM : ACTION_PEEK,
            event->button.x, event->button.y);
    case SDL_MOUSEBUTTONUP:
        return event->button.button != SDL_BUTTON_LEFT ||
               pointer_intent(intent, ACTION_RELEASE, event->button.x, event->button.y);
    case SDL_MOUSEWHEEL:
        intent->action = ACTION_SCROLL;
        intent->y = -event->wheel.y;
        return intent->y != 0;
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}
