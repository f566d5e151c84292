#include "src/input/keyboard_mouse.h"

#include "src/input/text_keys.h"

/* The doubt keys are the keyboard's four corners, so that four people can reach one each. */
static const struct {
    const char *name;
    SDL_Keycode key;
} ACTIONS[KEYED_ACTIONS] = {
    [ACTION_UP] = {"up", SDLK_UP},
    [ACTION_DOWN] = {"down", SDLK_DOWN},
    [ACTION_LEFT] = {"left", SDLK_LEFT},
    [ACTION_RIGHT] = {"right", SDLK_RIGHT},
    [ACTION_CONFIRM] = {"confirm", SDLK_RETURN},
    [ACTION_BACK] = {"back", SDLK_ESCAPE},
    [ACTION_PEEK] = {"peek", SDLK_SPACE},
    [ACTION_UNDO] = {"undo", SDLK_u},
    [ACTION_LOOK] = {"look", SDLK_TAB},
    [ACTION_SPLIT] = {"split", SDLK_x},
    [ACTION_HELP] = {"help", SDLK_F1},
    [ACTION_LOG] = {"log", SDLK_l},
    [ACTION_HINT] = {"hint", SDLK_h},
    [ACTION_LANGUAGE] = {"language", SDLK_F2},
    [ACTION_FULLSCREEN] = {"fullscreen", SDLK_F11},
    [ACTION_MUTE] = {"mute", SDLK_F3},
    [ACTION_DOUBT] = {"doubt_1", SDLK_q},
    [ACTION_DOUBT + 1] = {"doubt_2", SDLK_p},
    [ACTION_DOUBT + 2] = {"doubt_3", SDLK_z},
    [ACTION_DOUBT + 3] = {"doubt_4", SDLK_m},
};

Keymap keymap_default(void)
{
    Keymap keymap;

    for (Action action = 0; action < KEYED_ACTIONS; action++) {
        keymap.keys[action] = ACTIONS[action].key;
    }
    return keymap;
}

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

/* KEYED_ACTIONS if the key does nothing. */
static Action action_of(const Keymap *keymap, SDL_Keycode key)
{
    Action action = 0;

    while (action < KEYED_ACTIONS && keymap->keys[action] != key) {
        action++;
    }
    return action;
}

bool keymap_bind(Keymap *keymap, Action action, const char *key_name)
{
    SDL_Keycode key = SDL_GetKeyFromName(key_name);
    Action other = action_of(keymap, key);

    if (key == SDLK_UNKNOWN) {
        return false;
    }
    if (other < KEYED_ACTIONS) {
        keymap->keys[other] = keymap->keys[action];
    }
    keymap->keys[action] = key;
    return true;
}

const char *keymap_key_name(const Keymap *keymap, Action action)
{
    return SDL_GetKeyName(keymap->keys[action]);
}

static bool key_intent(const Keymap *keymap, KeyMode mode, const SDL_KeyboardEvent *event,
                       Intent *intent)
{
    SDL_Keycode key = event->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->keysym.sym;

    if (mode == KEYS_CAPTURED) {
        intent->action = ACTION_KEY;
        SDL_strlcpy(intent->text, SDL_GetKeyName(key), sizeof intent->text);
        return !event->repeat;
    }
    intent->action = action_of(keymap, key);
    return intent->action < KEYED_ACTIONS && (!event->repeat || intent->action <= ACTION_RIGHT);
}

static bool pointer_intent(Intent *intent, Action action, int x, int y)
{
    intent->action = action;
    intent->by_pointer = true;
    intent->x = x;
    intent->y = y;
    return true;
}

bool keyboard_mouse_intent(const Keymap *keymap, KeyMode mode, const SDL_Event *event,
                           Intent *intent)
{
    *intent = (Intent){.action = ACTION_RELEASE, .seats = EVERYONE};
    switch (event->type) {
    case SDL_KEYDOWN:
        return mode == KEYS_TYPE ? text_keys_intent(event, intent)
                                 : key_intent(keymap, mode, &event->key, intent);
    case SDL_KEYUP:
        intent->of_confirm = event->key.keysym.sym == keymap->keys[ACTION_CONFIRM] ||
                             event->key.keysym.sym == SDLK_KP_ENTER;
        return intent->of_confirm || event->key.keysym.sym == keymap->keys[ACTION_PEEK];
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        return mode == KEYS_TYPE && text_keys_intent(event, intent);
    case SDL_MOUSEMOTION:
        return pointer_intent(intent, ACTION_POINT, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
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
