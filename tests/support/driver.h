/* Drives the real program through SDL's event queue, in a window that nobody sees. */
#ifndef TESTS_SUPPORT_DRIVER_H
#define TESTS_SUPPORT_DRIVER_H

#include "src/app/app.h"
#include "src/scenes/table/table_scene.h"
#include "tests/support/checks.h"

typedef enum {
    BY_MOUSE,
    BY_KEYBOARD,
    BY_DRAGGING, /* the mouse, dragging where it can */
    BY_TOUCH,
} Device;

/* Gives this test an empty data folder, and returns the folder that the game will use in it. */
const char *driver_new_home(void);

/* Opens the game with no scene, the same way on any desktop and with the same dice. Unless it has
 * `no_storage`, call driver_new_home() first, or it will use the real data folder. */
App *driver_launch(AppConfig config);

/* Opens the game at its title, with the data folder of the last driver_new_home(), or a new one. */
App *driver_open(void);

/* Each event is sent as if after a good think, so it is never half of a double press. */
void driver_send(App *app, SDL_Event event);
void driver_key_down(App *app, SDL_Keycode key);
void driver_key_up(App *app, SDL_Keycode key);
void driver_press(App *app, SDL_Keycode key);
void driver_type(App *app, const char *text);

/* The arrows, from ACTION_UP to ACTION_RIGHT, that lead the focus to a hotspot. Returns how many.
 */
int driver_route(App *app, HotspotId hotspot, Action route[MAX_HOTSPOTS]);

/* Presses, moves or releases the left button, in the middle of a hotspot. */
void driver_mouse(App *app, SDL_EventType type, HotspotId hotspot);

/* The middle of a hotspot, in the window. */
SDL_Point driver_middle(App *app, HotspotId hotspot);

/* Lands, moves or lifts a finger, and draws the frame that follows. */
void driver_finger(App *app, SDL_EventType type, SDL_FingerID finger, SDL_Point at);
void driver_tap(App *app, SDL_Point at);

/* Clicks or taps a hotspot, or reaches it with the arrow keys and presses Enter. Fails if it
 * cannot. */
void driver_choose(App *app, Device device, HotspotId hotspot);

/* The hotspot under the line of text that a phrase makes. Fails if there is none. */
HotspotId driver_labelled(App *app, const char *phrase_key);

/* The same for what is in a menu behind the title, which it first opens. */
HotspotId driver_in_menu(App *app, const Scene *menu, const char *phrase_key);

/* The left (0) or right (1) arrow of the stepper that shows a phrase. */
HotspotId driver_stepper(App *app, const char *phrase_key, int side);

/* The hotspot to choose next towards the `normal` bot's move for an awaited human, or NO_HOTSPOT.
 */
HotspotId driver_next_hotspot(App *app);

/* Makes the next gesture for the humans' seats, if one is due at this tick, and says so. */
bool driver_play_on(App *app, Device device, int tick);

/* Plays the humans' seats through the device until the scoring is on the screen. */
void driver_play_out(App *app, Device device);

/* How many of a seat's Events so far are of this kind. */
int driver_count_events(const App *app, EventKind kind, Seat seat);

/* The whole of a test program's main(). CK_RUN_CASE=NAME runs one of its tests. */
#define DRIVER_RUN(name, ...) driver_run(name, (const TTest *const[]){__VA_ARGS__, NULL})
int driver_run(const char *name, const TTest *const tests[]);

#endif
