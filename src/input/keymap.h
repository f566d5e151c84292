/* Which key does what. A binding names a key as it is printed, and is then placed on the keyboard
 * under the layout in use, so that every action has a key under any layout. */
#ifndef SRC_INPUT_KEYMAP_H
#define SRC_INPUT_KEYMAP_H

#include <SDL.h>

#include "src/input/intent.h"

typedef struct {
    SDL_Keycode keys[KEYED_ACTIONS];    /* as the settings file has them */
    SDL_Scancode places[KEYED_ACTIONS]; /* where they are now */
    SDL_Keycode labels[KEYED_ACTIONS];  /* and what is printed there */
} Keymap;

/* What a layout prints at a place, as SDL_GetKeyFromScancode() tells of the one in use. */
typedef SDL_Keycode (*Layout)(SDL_Scancode place);

Keymap keymap_default(void);

/* The name of an action in the settings file and among the phrases. */
const char *action_name(Action action);

/* Binds the key with this name. If it was in use, the two actions trade keys. */
bool keymap_bind(Keymap *keymap, Action action, const char *key_name);

/* Call it once the window is open, and whenever the layout or a binding changes. */
void keymap_place(Keymap *keymap, Layout layout);

/* KEYED_ACTIONS if the key does nothing. */
Action keymap_action(const Keymap *keymap, SDL_Keysym key);

/* A key's letter: its own if that is Latin, and otherwise the one at its place in QWERTY. */
SDL_Keycode latin_key(SDL_Keysym key);

#endif
