/* bench-idle-pad RECORD still|noisy: waits at a saved game's table with a virtual pad plugged in.
 * A noisy one's stick has moved a little whenever it is looked at. */
#include "src/app/loop.h"

enum { AXES = SDL_CONTROLLER_AXIS_TRIGGERLEFT, NOISE = 2000 };

static int tremble(void *stick, SDL_Event *event)
{
    if (event->type == SDL_JOYAXISMOTION) {
        SDL_JoystickSetVirtualAxis(stick, 0, event->jaxis.value > 0 ? -NOISE : NOISE);
    }
    return 0;
}

static SDL_Joystick *plug_in(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);

    SDL_Joystick *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXES, SDL_CONTROLLER_BUTTON_MAX, 0));

    SDL_JoystickUpdate(); /* SDL takes the first reading for the stick's centre */
    return stick;
}

int main(int argc, char **argv)
{
    AppConfig config = {CANVAS_MIN_W, CANVAS_MIN_H, .language = -1};
    Error error = {.text = "give a record, and still or noisy"};
    Session *session = argc == 3 ? session_load(argv[1], &error) : NULL;
    App *app = session ? app_open(&config, &error) : NULL;
    SDL_Joystick *stick = app ? plug_in() : NULL;

    if (!stick) {
        fprintf(stderr, "bench-idle-pad: %s\n", app ? SDL_GetError() : error.text);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[2], "noisy") == 0) {
        SDL_AddEventWatch(tremble, stick);
        SDL_JoystickSetVirtualAxis(stick, 0, NOISE);
    }
    app_resume(app, session, GAME_KEPT);
    loop_run(app);
    app_close(app);
    return EXIT_SUCCESS;
}
