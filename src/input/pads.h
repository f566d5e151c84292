/* Up to four gamepads, turned into Intents. The Host knows whose each one is. */
#ifndef SRC_INPUT_PADS_H
#define SRC_INPUT_PADS_H

#include <SDL.h>

#include "engine/base/error.h"
#include "src/input/intent.h"

#define PAD_MAPPINGS_FILE "gamecontrollerdb.txt"

enum { MAX_PADS = 4, NO_PAD = -1 };

typedef struct {
    SDL_GameController *controller; /* NULL if there is none, or it is unplugged */
    SDL_JoystickGUID model;
    bool lost;                            /* unplugged, with its place kept for it */
    bool passed_round;                    /* it acts for whoever holds it */
    int leaning[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
    bool repeating;
    Action held; /* the direction that repeats */
    float until_repeat;
} Pad;

typedef struct {
    bool opened;
    Pad pads[MAX_PADS];
    Error bad_mappings; /* why the file of mappings could not be used; or no text */
} Pads;

/* What a pad did. */
typedef struct {
    enum { PAD_IDLE, PAD_ACTED, PAD_UNPLUGGED, PAD_UNKNOWN } kind;
    int pad;
    Action action;   /* ACTION_DOUBT stands for the pad's own seat */
    bool of_confirm; /* as in Intent */
    bool wants_menu;
    const char *name; /* PAD_UNKNOWN: of a pad that has no mapping; may be NULL */
} PadNews;

/* `mappings` is the path of a file that adds to SDL's own, or NULL. */
void pads_open(Pads *pads, const char *mappings);
void pads_close(Pads *pads);

PadNews pads_event(Pads *pads, const SDL_Event *event);

/* Whether it comes from a pad and changes nothing, like the trembling of a stick. */
bool pads_event_is_noise(const Pads *pads, const SDL_Event *event);

/* Repeats a direction that is held. */
PadNews pads_update(Pads *pads, float seconds);

/* What is printed on the button for an action, or NULL if the pad has none for it. */
const char *pad_label(const Pad *pad, Action action);

/* The card that a direction picks. It stops repeating, or the focus would move off that way and
 * show the room which it was. */
Action pad_card_action(Pad *pad, Action direction);

void pad_rumble(const Pad *pad);

#endif
