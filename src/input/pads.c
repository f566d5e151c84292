#include "src/input/pads.h"

#include "engine/base/reader.h"
#include "engine/base/unicode.h"
#include "ui/base/memory.h"

#define FIRST_REPEAT_SECONDS 0.4F
#define REPEAT_SECONDS 0.13F

/* A stick counts once it leans well over, and again only after coming most of the way back. */
enum { LEANS = 20000, UPRIGHT = 10000, RUMBLE_MS = 220, RUMBLE_STRENGTH = 0xB000 };

typedef enum { MAKE_XBOX, MAKE_PS3, MAKE_PS4, MAKE_PS5, MAKE_SWITCH, MAKE_COUNT } Make;

/* SDL names a Switch pad's A, B, X and Y as they are printed, not by their places. */
static const struct {
    SDL_GameControllerButton button;
    Action action;
    const char *labels[MAKE_COUNT];
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_A, ACTION_CONFIRM, {"A", "×", "×", "×", "A"}},
    {SDL_CONTROLLER_BUTTON_B, ACTION_BACK, {"B", "○", "○", "○", "B"}},
    {SDL_CONTROLLER_BUTTON_START, ACTION_BACK, {"Start", "Start", "Options", "Options", "+"}},
    {SDL_CONTROLLER_BUTTON_X, ACTION_DOUBT, {"X", "□", "□", "□", "X"}},
    {SDL_CONTROLLER_BUTTON_Y, ACTION_UNDO, {"Y", "△", "△", "△", "Y"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_PEEK, {"RB", "R1", "R1", "R1", "R"}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_LOOK, {"LB", "L1", "L1", "L1", "L"}},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, ACTION_SPLIT, {"LS", "L3", "L3", "L3", "LS"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, ACTION_HINT, {"RS", "R3", "R3", "R3", "RS"}},
    {SDL_CONTROLLER_BUTTON_BACK, ACTION_HELP, {"Back", "Select", "Share", "Create", "−"}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_UP, {"↑", "↑", "↑", "↑", "↑"}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_DOWN, {"↓", "↓", "↓", "↓", "↓"}},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_LEFT, {"←", "←", "←", "←", "←"}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_RIGHT, {"→", "→", "→", "→", "→"}},
};

/* The direction for each place in a hand, which lies in two rows of two. */
static const Action CARD_DIRECTIONS[HAND_SIZE] = {ACTION_UP, ACTION_RIGHT, ACTION_LEFT,
                                                  ACTION_DOWN};

/* SDL would take anything invisible, such as a byte-order mark, for part of a pad's id. */
static void add_mappings(Reader *reader)
{
    size_t size = 0;
    char *text = SDL_LoadFile(reader->origin, &size);

    if (!text) {
        reader_fail(reader, "%s", SDL_GetError());
    } else if (strlen(text) < size) {
        reader_fail(reader, "this is not UTF-8; save it as UTF-8");
    } else {
        char *visible = or_abort(visible_text(text));

        SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(visible, (int)strlen(visible)), 1);
        free(visible);
    }
    SDL_free(text);
}

void pads_open(Pads *pads, const char *mappings)
{
    pads->opened = true;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it there are simply no pads */
    if (mappings) {
        add_mappings(&(Reader){.origin = mappings, .error = &pads->bad_mappings});
    }
}

void pads_close(Pads *pads)
{
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->pads[i].controller) {
            SDL_GameControllerClose(pads->pads[i].controller);
        }
    }
    SDL_zerop(pads);
}

static int find_device(const Pads *pads, SDL_JoystickID id)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);

    for (int i = 0; controller && i < MAX_PADS; i++) {
        if (pads->pads[i].controller == controller) {
            return i;
        }
    }
    return NO_PAD;
}

/* A lost pad of the same model gets its place back; failing that any lost one, or a new place. */
static int place_for(const Pads *pads, SDL_JoystickGUID model)
{
    int best = NO_PAD, best_claim = 0;

    for (int i = 0; i < MAX_PADS; i++) {
        const Pad *pad = &pads->pads[i];
        int claim =
            pad->lost ? 2 + (memcmp(&pad->model, &model, sizeof model) == 0) : !pad->controller;
        if (claim > best_claim) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

/* Nobody means to play with a wheel or a flight stick. */
static PadNews unmapped(int device)
{
    bool may_be_pad = SDL_JoystickGetDeviceInstanceID(device) >= 0 &&
                      SDL_JoystickGetDeviceType(device) <= SDL_JOYSTICK_TYPE_GAMECONTROLLER;

    return (PadNews){may_be_pad ? PAD_UNKNOWN : PAD_IDLE, .name = SDL_JoystickNameForIndex(device)};
}

static void plug_in(Pads *pads, int device)
{
    SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device);
    int place = place_for(pads, model);

    if (place == NO_PAD || find_device(pads, SDL_JoystickGetDeviceInstanceID(device)) != NO_PAD) {
        return;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device);

    if (controller) {
        pads->pads[place] = (Pad){.controller = controller,
                                  .model = model,
                                  .passed_round = pads->pads[place].passed_round};
    }
}

static PadNews unplug(Pad *pad)
{
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){.model = pad->model, .lost = true, .passed_round = pad->passed_round};
    return (PadNews){PAD_UNPLUGGED};
}

static PadNews press(Pad *pad, Action action, bool down)
{
    if (action <= ACTION_RIGHT && (down || action == pad->held)) {
        pad->repeating = down;
        pad->held = action;
        pad->until_repeat = FIRST_REPEAT_SECONDS;
    }
    if (down) {
        return (PadNews){PAD_ACTED, .action = action};
    }
    return (PadNews){action == ACTION_PEEK || action == ACTION_CONFIRM ? PAD_ACTED : PAD_IDLE,
                     .action = ACTION_RELEASE, .of_confirm = action == ACTION_CONFIRM};
}

static PadNews button_event(Pad *pad, const SDL_ControllerButtonEvent *event)
{
    PadNews news = {PAD_IDLE};

    for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++) {
        if (BUTTONS[i].button == event->button) {
            news = press(pad, BUTTONS[i].action, event->state == SDL_PRESSED);
        }
    }
    news.wants_menu = event->button == SDL_CONTROLLER_BUTTON_START;
    return news;
}

static int leaning_after(const Pad *pad, const SDL_ControllerAxisEvent *event)
{
    int reach = pad->leaning[event->axis] ? UPRIGHT : LEANS;

    return (event->value > reach) - (event->value < -reach);
}

static PadNews axis_event(Pad *pad, const SDL_ControllerAxisEvent *event)
{
    static const Action actions[SDL_CONTROLLER_AXIS_MAX][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {ACTION_LEFT, ACTION_RIGHT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {ACTION_UP, ACTION_DOWN},
        [SDL_CONTROLLER_AXIS_RIGHTX] = {ACTION_LEFT, ACTION_RIGHT},
        [SDL_CONTROLLER_AXIS_RIGHTY] = {ACTION_UP, ACTION_DOWN},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {ACTION_PEEK, ACTION_PEEK},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {ACTION_PEEK, ACTION_PEEK},
    };

    if (event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return (PadNews){PAD_IDLE};
    }
    int was = pad->leaning[event->axis], now = leaning_after(pad, event);

    pad->leaning[event->axis] = now;
    return now == was ? (PadNews){PAD_IDLE}
                      : press(pad, actions[event->axis][(now ? now : was) > 0], now != 0);
}

PadNews pads_event(Pads *pads, const SDL_Event *event)
{
    bool is_button =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION;
    PadNews news;

    if (event->type == SDL_JOYDEVICEADDED) {
        if (!SDL_IsGameController(event->jdevice.which)) {
            return unmapped(event->jdevice.which);
        }
        plug_in(pads, event->jdevice.which);
        return (PadNews){PAD_IDLE};
    }
    int index = is_button || is_axis || event->type == SDL_CONTROLLERDEVICEREMOVED
                    ? find_device(pads, event->cdevice.which)
                    : NO_PAD;
    if (index == NO_PAD) {
        return (PadNews){PAD_IDLE};
    }
    if (is_button) {
        news = button_event(&pads->pads[index], &event->cbutton);
    } else {
        news = is_axis ? axis_event(&pads->pads[index], &event->caxis) : unplug(&pads->pads[index]);
    }
    news.pad = index;
    return news;
}

bool pads_event_is_noise(const Pads *pads, const SDL_Event *event)
{
    if (event->type != SDL_CONTROLLERAXISMOTION) { /* the joystick under a pad speaks too */
        return (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYBUTTONUP) ||
               (event->type >= SDL_CONTROLLERTOUCHPADDOWN &&
                event->type <= SDL_CONTROLLERSENSORUPDATE);
    }
    int index = find_device(pads, event->caxis.which);

    return index == NO_PAD || event->caxis.axis >= SDL_CONTROLLER_AXIS_MAX ||
           leaning_after(&pads->pads[index], &event->caxis) ==
               pads->pads[index].leaning[event->caxis.axis];
}

PadNews pads_update(Pads *pads, float seconds)
{
    for (int i = 0; i < MAX_PADS; i++) {
        Pad *pad = &pads->pads[i];
        pad->until_repeat -= pad->repeating ? seconds : 0;
        if (pad->repeating && pad->until_repeat <= 0) {
            pad->until_repeat = REPEAT_SECONDS;
            return (PadNews){PAD_ACTED, i, pad->held};
        }
    }
    return (PadNews){PAD_IDLE};
}

Action pad_card_action(Pad *pad, Action direction)
{
    int place = 0;

    while (CARD_DIRECTIONS[place] != direction) {
        place++;
    }
    pad->repeating = false;
    return ACTION_CARD + place;
}

static Make make_of(const Pad *pad)
{
    switch (SDL_GameControllerGetType(pad->controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
        return MAKE_PS3;
    case SDL_CONTROLLER_TYPE_PS4:
        return MAKE_PS4;
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PS5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return MAKE_SWITCH;
    default:
        return MAKE_XBOX;
    }
}

const char *pad_label(const Pad *pad, Action action)
{
    if (action >= ACTION_CARD && action < ACTION_CARD + HAND_SIZE) {
        action = CARD_DIRECTIONS[action - ACTION_CARD];
    }
    for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++) {
        if (BUTTONS[i].action == action) {
            return BUTTONS[i].labels[pad->controller ? make_of(pad) : MAKE_XBOX];
        }
    }
    return NULL;
}

void pad_rumble(const Pad *pad)
{
    SDL_GameControllerRumble(pad->controller, RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MS);
}
