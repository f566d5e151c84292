/* Gamepads for tests, as SDL's virtual ones. The App must have ticked once, to be listening. */
#ifndef TESTS_SUPPORT_VIRTUAL_PAD_H
#define TESTS_SUPPORT_VIRTUAL_PAD_H

#include "tests/support/driver.h"

typedef struct {
    SDL_Joystick *stick;
    int rumbles;
} VirtualPad;

void virtual_pad_plug_in(App *app, VirtualPad *pad);
void virtual_pad_unplug(App *app, VirtualPad *pad);
void virtual_pad_press(App *app, const VirtualPad *pad, int button);
void virtual_pad_pick_card(App *app, const VirtualPad *pad, int place); /* by its direction */

/* Reaches a hotspot with the direction pad, and presses A. */
void virtual_pad_choose(App *app, const VirtualPad *pad, HotspotId hotspot);

#endif
