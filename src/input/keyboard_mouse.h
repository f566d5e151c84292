/* The keyboard and the mouse, turned into Intents. */
#ifndef SRC_INPUT_KEYBOARD_MOUSE_H
#define SRC_INPUT_KEYBOARD_MOUSE_H

#include <SDL.h>

#include "src/input/intent.h"

typedef enum { KEYS_ACT, KEYS_TYPE, KEYS_CAPTURED } KeyMode;

typedef struct {
    SDL_Keycode keys[KEYED_ACTIONS];
} Keymap;

Keymap keymap_default(void);

/* The name of an action in the settings file and among the phrases. */
const char *action_name(Action action);

/* Binds the key with this name. If it was in use, the two actions trade keys. */
bool keymap_bind(Keymap *keymap, Action action, const char *key_name);

const char *keymap_key_name(const Keymap *keymap, Action action);

/* False if the event means nothing. */
bool keyboard_mouse_intent(const Keymap *keymap, KeyMode mode, const SDL_Event *event,
                           Intent *intent);

#endif
