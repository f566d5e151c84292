#include "src/input/keymap.h"

/* The doubt keys are the keyboard's four corners, so that four people can reach one each. The card
 * keys lie in a square, as the hand does, and are letters, so that none is taken for a card. */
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
    [ACTION_CARD] = {"card_1", SDLK_e},
    [ACTION_CARD + 1] = {"card_2", SDLK_r},
    [ACTION_CARD + 2] = {"card_3", SDLK_d},
    [ACTION_CARD + 3] = {"card_4", SDLK_f},
    [ACTION_DOUBT] = {"doubt_1", SDLK_q},
    [ACTION_DOUBT + 1] = {"doubt_2", SDLK_p},
    [ACTION_DOUBT + 2] = {"doubt_3", SDLK_z},
    [ACTION_DOUBT + 3] = {"doubt_4", SDLK_m},
};

/* A key that cannot be where it would like tries each of these in turn. */
typedef enum { BY_CHOICE, BY_CORNER, BY_PRINT, BY_QWERTY, BY_ANY_LETTER, CLAIM_COUNT } Claim;

Keymap keymap_default(void)
{
    Keymap keymap;

    for (Action action = 0; action < KEYED_ACTIONS; action++) {
        keymap.keys[action] = ACTIONS[action].key;
    }
    keymap_place(&keymap, SDL_GetKeyFromScancode);
    return keymap;
}

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

bool keymap_bind(Keymap *keymap, Action action, const char *key_name)
{
    SDL_Keycode key = SDL_GetKeyFromName(key_name);

    if (key == SDLK_UNKNOWN) {
        return false;
    }
    for (Action other = 0; other < KEYED_ACTIONS; other++) {
        if (other != action && (keymap->keys[other] == key || keymap->labels[other] == key)) {
            keymap->keys[other] = keymap->keys[action];
        }
    }
    keymap->keys[action] = key;
    keymap_place(keymap, SDL_GetKeyFromScancode);
    return true;
}

static Action action_at(const Keymap *keymap, SDL_Scancode place)
{
    Action action = 0;

    while (action < KEYED_ACTIONS && keymap->places[action] != place) {
        action++;
    }
    return action;
}

static SDL_Scancode place_in_qwerty(SDL_Keycode key)
{
    return SDL_GetScancodeFromName(SDL_GetKeyName(key));
}

static SDL_Scancode place_in(Layout layout, SDL_Keycode key)
{
    for (SDL_Scancode place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; place++) {
        if (layout(place) == key) {
            return place;
        }
    }
    return SDL_SCANCODE_UNKNOWN;
}

static bool is_corner(SDL_Keycode key)
{
    for (Action action = ACTION_DOUBT; action < ACTION_DOUBT + MAX_PLAYERS; action++) {
        if (ACTIONS[action].key == key) {
            return true;
        }
    }
    return false;
}

static SDL_Scancode claimed(const Keymap *keymap, Layout layout, Action action, Claim claim)
{
    SDL_Keycode key = keymap->keys[action];
    bool cornered = action >= ACTION_DOUBT && is_corner(key);
    SDL_Scancode letter = SDL_SCANCODE_A;

    switch (claim) {
    case BY_CHOICE:
        return key != ACTIONS[action].key && !cornered ? place_in(layout, key)
                                                       : SDL_SCANCODE_UNKNOWN;
    case BY_CORNER:
        return cornered ? place_in_qwerty(key) : SDL_SCANCODE_UNKNOWN;
    case BY_PRINT:
        return place_in(layout, key);
    case BY_QWERTY:
        return place_in_qwerty(key);
    default:
        while (action_at(keymap, letter) < KEYED_ACTIONS) {
            letter++;
        }
        return letter;
    }
}

void keymap_place(Keymap *keymap, Layout layout)
{
    SDL_zeroa(keymap->places);
    for (Claim claim = 0; claim < CLAIM_COUNT; claim++) {
        for (Action action = 0; action < KEYED_ACTIONS; action++) {
            if (keymap->places[action]) {
                continue;
            }
            SDL_Scancode place = claimed(keymap, layout, action, claim);

            if (place && action_at(keymap, place) == KEYED_ACTIONS) {
                keymap->places[action] = place;
                keymap->labels[action] = layout(place) ? layout(place) : keymap->keys[action];
            }
        }
    }
}

SDL_Keycode latin_key(SDL_Keysym key)
{
    bool on_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;

    return on_a_letter && (key.sym > SDLK_DELETE || key.sym == SDLK_UNKNOWN) &&
                   !(key.sym & SDLK_SCANCODE_MASK)
               ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)
               : key.sym;
}

Action keymap_action(const Keymap *keymap, SDL_Keysym key)
{
    if (key.sym == SDLK_KP_ENTER) {
        return action_at(keymap, SDL_SCANCODE_RETURN);
    }
    /* An on-screen keyboard may send a key that has no place. */
    return action_at(keymap, key.scancode ? key.scancode : place_in_qwerty(key.sym));
}
