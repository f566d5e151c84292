/* The keyboard and the mouse, turned into Intents. */
#ifndef SRC_INPUT_KEYBOARD_MOUSE_H
#define SRC_INPUT_KEYBOARD_MOUSE_H

#include "src/input/keymap.h"

typedef enum { KEYS_ACT, KEYS_TYPE, KEYS_CAPTURED } KeyMode;

/* False if the event means nothing. */
bool keyboard_mouse_intent(const Keymap *keymap, KeyMode mode, const SDL_Event *event,
                           Intent *intent);

#endif
