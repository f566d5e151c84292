/* Tells a press that was meant from one that was not: the second half of a double click, or one
 * aimed at what was there a moment ago. Time is in ticks, which stand still while the game does. */
#ifndef SRC_INPUT_PRESSES_H
#define SRC_INPUT_PRESSES_H

#include "src/input/pads.h"

/* Presses of one key or button, each hard on the last. */
typedef struct {
    int source; /* 0 if there is no run */
    int x, y;
    long last;
    int count;
    HotspotId began_on;
} Run;

/* Zeroed, it takes the next press as meant. */
typedef struct {
    Run keyboard_mouse;
    Run pads[MAX_PADS];
    HotspotId choice; /* under the pointer or the focus, when last drawn */
    long fresh_until; /* if it came there by itself */
} Presses;

/* Notes an intent that came from a key or a button, and says what to make of it. It sets
 * `only_hurries` where the press may finish an animation but must choose nothing. False if it is to
 * be dropped. */
bool presses_admit(Presses *presses, Run *run, Intent *intent, const Hotspots *hotspots, long now);

/* `choice` is what a press would choose now. It is fresh, unless the player has `moved` to it. */
void presses_watch(Presses *presses, HotspotId choice, bool moved, long now);

#endif
