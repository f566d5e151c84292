/* Random input from a mouse, a keyboard and a pad, starting from every staged scene in turn.
 * FUZZ_EVENTS says how much, and FUZZ_SEED which. */
#include <SDL_image.h>

#include "src/scenarios/scenario.h"
#include "src/scenarios/script.h"
#include "tests/support/driver.h"

enum { USUAL_EVENTS = 3000, LONGEST_VISIT = 5000, EVENTS_A_PAINTING = 500 };

static SDL_Surface *grey_surface(int w, int h)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);

    SDL_FillRect(surface, NULL, 0x80808080);
    return surface;
}

/* These three take the place of the libraries' own, which would use most of the time. */

SDL_Surface *IMG_LoadSizedSVG_RW(SDL_RWops *src, int width, int height)
{
    (void)src;
    return grey_surface(width, height);
}

SDL_Surface *TTF_RenderUTF8_Blended(TTF_Font *font, const char *text, SDL_Color fg)
{
    (void)fg;
    return grey_surface((int)strlen(text) * 4 + 2 * TTF_GetFontOutline(font), 8);
}

int TTF_SetFontSize(TTF_Font *font, int ptsize)
{
    (void)font;
    (void)ptsize;
    return 0;
}

typedef struct {
    App *app;
    Rng rng;
    SDL_JoystickID pad;
} Monkey;

static int roll(Monkey *monkey, int sides)
{
    return rng_below(&monkey->rng, sides);
}

/* Usually on a hotspot, and otherwise anywhere, even outside the window. Some clicks are on a bot's
 * choice, so that games get somewhere. */
static SDL_Point any_point(Monkey *monkey, bool clicking)
{
    App *app = monkey->app;
    const Hotspots *hotspots = &app->shell->ui->hotspots;
    const Canvas *canvas = app->shell->ui->canvas;
    SDL_Rect area = {-50, -50, canvas->painter.w + 100, canvas->painter.h + 100};
    bool sensible = clicking && scene_is_top(app->shell, &TABLE_SCENE) && roll(monkey, 2);
    const Hotspot *hotspot = sensible ? hotspots_find(hotspots, driver_next_hotspot(app)) : NULL;

    if (!hotspot && hotspots->count > 0 && roll(monkey, 5)) {
        hotspot = &hotspots->list[roll(monkey, hotspots->count)];
    }
    area = hotspot ? canvas_to_window(canvas, hotspot->rect) : area;
    return (SDL_Point){area.x + roll(monkey, area.w), area.y + roll(monkey, area.h)};
}

static SDL_Event move_mouse(Monkey *monkey)
{
    SDL_Point at = any_point(monkey, false);

    return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
}

static SDL_Event use_button(Monkey *monkey)
{
    SDL_Point at = any_point(monkey, true);

    return (SDL_Event){.button = {roll(monkey, 6) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = roll(monkey, 8) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                                  .x = at.x, .y = at.y}};
}

static SDL_Event use_key(Monkey *monkey)
{
    SDL_Keycode key = roll(monkey, 2) ? SDL_SCANCODE_TO_KEYCODE(roll(monkey, SDL_NUM_SCANCODES))
                                      : roll(monkey, 128);

    if (roll(monkey, 5)) {
        key = monkey->app->shell->settings.keymap.keys[roll(monkey, KEYED_ACTIONS)];
    }
    return (SDL_Event){.key = {roll(monkey, 2) ? SDL_KEYDOWN : SDL_KEYUP,
                               .repeat = roll(monkey, 10) == 0, .keysym.sym = key}};
}

static SDL_Event use_pad(Monkey *monkey)
{
    if (roll(monkey, 3) == 0) {
        return (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .which = monkey->pad,
                                     .axis = roll(monkey, SDL_CONTROLLER_AXIS_MAX),
                                     .value = (Sint16)rng_next(&monkey->rng)}};
    }
    return (SDL_Event){
        .cbutton = {roll(monkey, 2) ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                    .which = monkey->pad, .button = roll(monkey, SDL_CONTROLLER_BUTTON_MAX)}};
}

static SDL_Event type_text(Monkey *monkey)
{
    static const char *const texts[] = {
        "a", " ", "狂徒", "🤠", "{0}%s", "\"\\/..", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    SDL_Event event = {.text.type = SDL_TEXTINPUT};

    SDL_strlcpy(event.text.text, texts[roll(monkey, SDL_arraysize(texts))], sizeof event.text.text);
    if (roll(monkey, 4) == 0) {
        event.type = SDL_TEXTEDITING;
        event.edit.start = roll(monkey, 8) - 1;
    }
    return event;
}

static SDL_Event turn_wheel(Monkey *monkey)
{
    return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = roll(monkey, 21) - 10}};
}

static SDL_Event trouble_window(Monkey *monkey)
{
    if (roll(monkey, 20) == 0) {
        SDL_SetWindowSize(monkey->app->window, 640 + roll(monkey, 200), 360 + roll(monkey, 200));
        return (SDL_Event){.type = SDL_RENDER_DEVICE_RESET};
    }
    return (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
}

static SDL_Event any_event(Monkey *monkey)
{
    static const struct {
        int percent;
        SDL_Event (*make)(Monkey *);
    } kinds[] = {{40, move_mouse}, {15, use_button}, {24, use_key},      {15, use_pad},
                 {4, type_text},   {1, turn_wheel},  {1, trouble_window}};
    int kind = 0;

    for (int left = roll(monkey, 100); left >= kinds[kind].percent; kind++) {
        left -= kinds[kind].percent;
    }
    return kinds[kind].make(monkey);
}

/* Returns whether the game moved on. */
static bool act(Monkey *monkey)
{
    App *app = monkey->app;
    const Session *session = app->host->session;
    unsigned revision = session ? session_revision(session) : 0;
    SDL_Event event = any_event(monkey);

    app_handle_event(app, &event);
    while (SDL_PollEvent(&event)) {
        app_handle_event(app, &event);
    }
    for (int ticks = roll(monkey, 50) ? roll(monkey, 3) : 120; ticks > 0; ticks--) {
        app_tick(app);
    }
    if (roll(monkey, EVENTS_A_PAINTING) == 0) {
        app_draw(app);
        painter_present(&app->shell->ui->canvas->painter);
    }
    return session && session == app->host->session && session_revision(session) != revision;
}

static Cast any_cast(Monkey *monkey)
{
    static const SeatInfo seats[] = {
        {"", HUMAN}, {"狂徒", HUMAN}, {"", "easy"}, {"", "random"}, {"", "normal"}};
    Setup setup = setup_default(MIN_PLAYERS + roll(monkey, 3), MIN_DAYS, roll(monkey, INT32_MAX));

    return (Cast){setup, seats + roll(monkey, 2)};
}

/* A whole run of the program. Each reads the files that the ones before it wrote. */
static int visit(Monkey *monkey, const char *scene, int events)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("easy"), seat_info("normal"),
                              seat_info("random")};
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1);
    App *app = monkey->app = driver_open();
    int moves = 0;
    Error error;

    ck_assert_str_eq(app->shell->toast.cause.text, "");
    app->shell->ui->canvas->synchronous = app->shell->ui->type.noting = false;
    SDL_SetWindowSize(app->window, 640, 360);
    app_tick(app); /* which starts the pads */
    monkey->pad = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    ck_assert_msg(scenario_play(app, scene, &setup, seats, &error), "%s", error.text);
    app->shell->dice.state = rng_next(&monkey->rng);
    host_pin_seeds(app->host, rng_next(&monkey->rng));
    app_draw(app);
    for (int i = 0; i < events; i++) {
        /* Chance leaves a game sooner than it starts one. */
        if (i % (events / 2) == events / 4 && !scene_state(app->shell, &TABLE_SCENE)) {
            Cast cast = any_cast(monkey);
            app_deal(app, &cast.setup, cast.seats, GAME_KEPT);
        }
        moves += act(monkey);
    }
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    ck_assert_str_ne(app->shell->toast.key, "toast.unreadable");
    ck_assert_str_ne(app->shell->toast.key, "toast.asset");
    app_close(app);
    return moves;
}

static int number_from(const char *variable, int usual)
{
    const char *text = getenv(variable);

    return text ? atoi(text) : usual;
}

START_TEST(no_input_breaks_a_scene)
{
    Monkey monkey = {.rng = {number_from("FUZZ_SEED", 1)}};
    int events = number_from("FUZZ_EVENTS", USUAL_EVENTS), scenes = 1, moves = 0;

    while (scenario_name(scenes)) {
        scenes++;
    }
    int each = SDL_min(events / 3, LONGEST_VISIT);
    for (int sent = 0, i = 0; sent < events; sent += each, i++) {
        const char *scene =
            scenario_name(events < scenes * each ? roll(&monkey, scenes) : i % scenes);
        printf("%d events so far; next, %s\n", sent, scene);
        fflush(stdout);
        moves += visit(&monkey, scene, each);
    }
    printf("%d events, after %d of which a game had moved on\n", events, moves);
    ck_assert_int_gt(moves, 0);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("scenes", no_input_breaks_a_scene);
}
