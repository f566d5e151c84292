#include "tests/support/virtual_pad.h"

static void pump(App *app)
{
    driver_send(app, (SDL_Event){.type = SDL_USEREVENT});
    app_tick(app);
}

static int count_rumble(void *pad, Uint16 low, Uint16 high)
{
    ((VirtualPad *)pad)->rumbles += low || high;
    return 0;
}

void virtual_pad_plug_in(App *app, VirtualPad *pad)
{
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .userdata = pad,
                                           .Rumble = count_rumble};

    pad->stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    ck_assert_msg(pad->stick, "%s", SDL_GetError());
    pump(app);
}

void virtual_pad_unplug(App *app, VirtualPad *pad)
{
    for (int device = SDL_NumJoysticks() - 1; device >= 0; device--) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad->stick)) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    SDL_JoystickClose(pad->stick);
    pump(app);
}

void virtual_pad_press(App *app, const VirtualPad *pad, int button)
{
    SDL_JoystickSetVirtualButton(pad->stick, button, SDL_PRESSED);
    pump(app);
    SDL_JoystickSetVirtualButton(pad->stick, button, SDL_RELEASED);
    pump(app);
}

void virtual_pad_pick_card(App *app, const VirtualPad *pad, int place)
{
    static const int buttons[HAND_SIZE] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_DOWN};

    virtual_pad_press(app, pad, buttons[place]);
}

void virtual_pad_choose(App *app, const VirtualPad *pad, HotspotId hotspot)
{
    Action route[MAX_HOTSPOTS];

    app_draw(app);
    if (hotspot_kind(hotspot) == AT_HAND_CARD && scene_is_top(app->shell, &TABLE_SCENE) &&
        choices_await_secret_card(app->shell, scene_state(app->shell, &TABLE_SCENE))) {
        virtual_pad_pick_card(app, pad, hotspot_first(hotspot));
        return;
    }
    for (int i = 0, steps = driver_route(app, hotspot, route); i < steps; i++) {
        virtual_pad_press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP + (int)route[i]);
    }
    virtual_pad_press(app, pad, SDL_CONTROLLER_BUTTON_A);
}
