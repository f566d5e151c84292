#include "tests/support/driver.h"

#include <stdlib.h>

enum { MOST_STEPS = 100000, TIMEOUT_SECONDS = 600 };

static char home[STORE_PATH_MAX];

const char *driver_new_home(void)
{
    /* With a space and Chinese in it, as a user's may have. */
    snprintf(home, sizeof home, "%s/home 家 XXXXXX", TEST_SCRATCH);
    ck_assert_ptr_nonnull(mkdtemp(home));
    setenv("XDG_DATA_HOME", home, 1);
    SDL_strlcat(home, "/frontier-scoundrels", sizeof home);
    return home;
}

App *driver_launch(AppConfig config)
{
    Error error;

    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("LANG", "C", 1);
    unsetenv("LANGUAGE");
    App *app = app_open(&config, &error);
    ck_assert_msg(app, "%s", error.text);
    app->shell->dice.state = 1;
    host_pin_seeds(app->host, 1);
    return app;
}

App *driver_open(void)
{
    if (!home[0]) {
        driver_new_home();
    }
    App *app = driver_launch((AppConfig){1280, 720, .language = -1});
    app->shell->ui->canvas->synchronous = true;
    app->shell->ui->type.noting = true;
    scene_push(app->shell, &TITLE_SCENE);
    app_draw(app);
    return app;
}

void driver_send(App *app, SDL_Event event)
{
    app->shell->devices.presses = (Presses){0};
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
    while (SDL_PollEvent(&event)) {
        app_handle_event(app, &event);
    }
}

void driver_key_down(App *app, SDL_Keycode key)
{
    driver_send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

void driver_key_up(App *app, SDL_Keycode key)
{
    driver_send(app, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym.sym = key}});
}

void driver_press(App *app, SDL_Keycode key)
{
    driver_key_down(app, key);
    driver_key_up(app, key);
}

void driver_type(App *app, const char *text)
{
    SDL_Event event = {.text.type = SDL_TEXTINPUT};

    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    driver_send(app, event);
}

/* A breadth-first search, on copies of the hotspots. */
int driver_route(App *app, HotspotId hotspot, Action route[MAX_HOTSPOTS])
{
    struct {
        HotspotId at;
        int from, depth;
        Action by;
    } seen[MAX_HOTSPOTS + 1] = {{app->shell->ui->hotspots.hot}};
    int count = 1, i = 0;

    for (; i < count && seen[i].at != hotspot; i++) {
        for (Action arrow = ACTION_UP; arrow <= ACTION_RIGHT; arrow++) {
            Hotspots hotspots = app->shell->ui->hotspots;
            int known = 0;
            hotspots.hot = seen[i].at;
            hotspots_step(&hotspots, (arrow == ACTION_RIGHT) - (arrow == ACTION_LEFT),
                          (arrow == ACTION_DOWN) - (arrow == ACTION_UP));
            while (known < count && seen[known].at != hotspots.hot) {
                known++;
            }
            if (known == count) {
                seen[count].at = hotspots.hot;
                seen[count].from = i;
                seen[count].depth = seen[i].depth + 1;
                seen[count++].by = arrow;
            }
        }
    }
    ck_assert_msg(i < count, "the arrows cannot reach hotspot %#x", hotspot);
    for (int at = i; at > 0; at = seen[at].from) {
        route[seen[at].depth - 1] = seen[at].by;
    }
    return seen[i].depth;
}

static void send_mouse(App *app, SDL_EventType type, SDL_Rect at)
{
    int x = at.x + at.w / 2, y = at.y + at.h / 2;

    driver_send(
        app,
        type == SDL_MOUSEMOTION
            ? (SDL_Event){.motion = {.type = type, .x = x, .y = y}}
            : (SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

void driver_mouse(App *app, SDL_EventType type, HotspotId hotspot)
{
    const Hotspot *found = hotspots_find(&app->shell->ui->hotspots, hotspot);

    ck_assert_msg(found, "hotspot %#x is not on the screen", hotspot);
    send_mouse(app, type, canvas_to_window(app->shell->ui->canvas, found->rect));
}

SDL_Point driver_middle(App *app, HotspotId hotspot)
{
    app_draw(app);

    const Hotspot *found = hotspots_find(&app->shell->ui->hotspots, hotspot);

    ck_assert_msg(found, "hotspot %#x is not on the screen", hotspot);

    SDL_Rect at = canvas_to_window(app->shell->ui->canvas, found->rect);

    return (SDL_Point){at.x + at.w / 2, at.y + at.h / 2};
}

void driver_finger(App *app, SDL_EventType type, SDL_FingerID finger, SDL_Point at)
{
    SDL_Point size;

    SDL_GetWindowSize(app->window, &size.x, &size.y);
    driver_send(app, (SDL_Event){.tfinger = {type, .fingerId = finger, .x = (float)at.x / size.x,
                                             .y = (float)at.y / size.y}});
    app_draw(app);
}

void driver_tap(App *app, SDL_Point at)
{
    driver_finger(app, SDL_FINGERDOWN, 1, at);
    driver_finger(app, SDL_FINGERUP, 1, at);
}

static void click(App *app, const Hotspot *hotspot)
{
    SDL_Rect at = canvas_to_window(app->shell->ui->canvas, hotspot->rect);

    send_mouse(app, SDL_MOUSEBUTTONDOWN, at);
    send_mouse(app, SDL_MOUSEBUTTONUP, at);
}

void driver_choose(App *app, Device device, HotspotId hotspot)
{
    Action route[MAX_HOTSPOTS];

    app_draw(app);
    ck_assert_msg(hotspots_find(&app->shell->ui->hotspots, hotspot),
                  "hotspot %#x is not on the screen", hotspot);
    if (device == BY_TOUCH) {
        driver_tap(app, driver_middle(app, hotspot));
        if (app->touch.read == hotspot) {
            driver_tap(app, driver_middle(app, hotspot));
        }
        return;
    }
    if (device != BY_KEYBOARD) {
        click(app, hotspots_find(&app->shell->ui->hotspots, hotspot));
        return;
    }
    for (int i = 0, steps = driver_route(app, hotspot, route); i < steps; i++) {
        driver_press(app, app->shell->settings.keymap.keys[route[i]]);
    }
    driver_press(app, SDLK_RETURN);
}

static SDL_Rect find_phrase(App *app, const char *phrase_key)
{
    const Typesetter *type = &app->shell->ui->type;

    app_draw(app);
    for (int line = type->noted_count - 1; line >= 0; line--) {
        if (strcmp(type->noted[line].text, say(app->shell->ui, phrase_key)) == 0) {
            return type->noted[line].pixels;
        }
    }
    ck_abort_msg("the phrase %s is not on the screen", phrase_key);
    return (SDL_Rect){0};
}

/* The first hotspot that is met, going `step` pixels at a time from the middle of a phrase. */
static HotspotId hotspot_from_phrase(App *app, const char *phrase_key, int step)
{
    SDL_Rect words = find_phrase(app, phrase_key);
    Hotspots hotspots = app->shell->ui->hotspots;

    for (int i = 0; i < 100; i++) {
        hotspots_point(&hotspots,
                       canvas_from_window(app->shell->ui->canvas, words.x + words.w / 2 + i * step,
                                          words.y + words.h / 2));
        if (hotspots.hot != NO_HOTSPOT) {
            return hotspots.hot;
        }
    }
    ck_abort_msg("there is no hotspot at the phrase %s", phrase_key);
    return NO_HOTSPOT;
}

HotspotId driver_labelled(App *app, const char *phrase_key)
{
    return hotspot_from_phrase(app, phrase_key, 0);
}

HotspotId driver_in_menu(App *app, const Scene *menu, const char *phrase_key)
{
    ck_assert(scene_is_top(app->shell, &TITLE_SCENE));
    scene_push(app->shell, menu);
    return driver_labelled(app, phrase_key);
}

HotspotId driver_stepper(App *app, const char *phrase_key, int side)
{
    return hotspot_from_phrase(app, phrase_key, side ? 4 : -4);
}

static HotspotId hotspot_for_move(App *app, const TableScene *table, const View *view, Move move)
{
    Offers offers = choices_offers(app->shell, table);

    for (const Offer *offer = offers.list; offer < offers.list + offers.count; offer++) {
        bool picks_up_card = move.kind == MOVE_PLAN && count_bits(view->hand) > 1 &&
                             hotspot_kind(offer->hotspot) == AT_HAND_CARD &&
                             hand_card_at(view->hand, table->hands.orders[view->seat],
                                          hotspot_first(offer->hotspot)) == move.card;
        bool picks_up_crew = move.kind == MOVE_SWAP_CREW &&
                             hotspot_kind(offer->hotspot) == AT_CREW &&
                             (hotspot_second(offer->hotspot) == move.space ||
                              hotspot_second(offer->hotspot) == move.other_space);
        if (offer->selects ? table->selected == NO_HOTSPOT && (picks_up_card || picks_up_crew)
                           : picks_up_crew || (move_equals(offer->move, move) &&
                                               offer->hotspot != COLLECT_BUTTON)) {
            return offer->hotspot;
        }
    }
    return NO_HOTSPOT;
}

static Move ask_normal(const App *app, const View *view)
{
    const Session *session = app->host->session;
    Rng rng = {session_revision(session)};
    Move move;

    ck_assert(bot_choose(BOT_NORMAL, session_deck(session), view,
                         session_memory(session, view->seat), &rng, &move));
    return move;
}

static bool is_idle(const Prompt *prompt, Move move)
{
    const Choice *choice = prompt_find(prompt, move, SHORTCUT_NONE);

    return choice && choice->idle;
}

/* The bot's move, past any ability that the table does not offer because it would do nothing. It
 * picks the Sheriff's offer from the doorstep. */
static Move wanted_move(const App *app, View view, const Prompt *prompt)
{
    Turn *turn = &view.table.turn;
    Move move = ask_normal(app, &view);

    for (; is_idle(prompt, move); move = ask_normal(app, &view)) {
        if (move.kind == MOVE_USE_LEADER) {
            turn->leader_used = true;
        } else {
            roster_add(&turn->used, view.table.players[view.seat].crew[move.space].job);
        }
    }
    if (move.kind == MOVE_VISIT_SHERIFF) {
        view.table.phase = PHASE_SHERIFF;
        return ask_normal(app, &view);
    }
    return move;
}

static bool is_collected(const Prompt *prompt, Move move)
{
    const MoveList *free = &prompt->free_abilities;

    for (int i = 0; i < free->count && free->count > 1; i++) {
        if (move_equals(free->moves[i], move)) {
            return true;
        }
    }
    return false;
}

HotspotId driver_next_hotspot(App *app)
{
    Session *session = app->host->session;
    const TableScene *scene = scene_state(app->shell, &TABLE_SCENE);
    SeatSet awaited = room_screen_seats(app->shell->room) & table_awaited(session_table(session));
    View view;

    if (!awaited || !scene_is_top(app->shell, &TABLE_SCENE) || !flow_at_rest(app->shell, scene)) {
        return NO_HOTSPOT;
    }
    session_view(session, lowest_bit(awaited), &view);
    const Prompt *prompt = session_prompt(session, view.seat);
    Move move = wanted_move(app, view, prompt);

    return is_collected(prompt, move) ? COLLECT_BUTTON : hotspot_for_move(app, scene, &view, move);
}

/* Presses, and if that leaves something in hand, carries it to where it is to go. */
static void press_and_drag(App *app, HotspotId hotspot)
{
    const TableScene *scene = scene_state(app->shell, &TABLE_SCENE);

    app_draw(app);
    const Hotspot *pressed = hotspots_find(&app->shell->ui->hotspots, hotspot);

    ck_assert_msg(pressed, "hotspot %#x is not on the screen", hotspot);
    SDL_Rect at = canvas_to_window(app->shell->ui->canvas, pressed->rect);

    send_mouse(app, SDL_MOUSEBUTTONDOWN, at);
    while (scene->drag.from != NO_HOTSPOT && !flow_at_rest(app->shell, scene)) {
        app_tick(app);
    }
    HotspotId place = scene->drag.from != NO_HOTSPOT ? driver_next_hotspot(app) : NO_HOTSPOT;

    if (place == NO_HOTSPOT || hotspot_kind(place) >= AT_DOUBT) {
        send_mouse(app, SDL_MOUSEBUTTONUP, at);
        return;
    }
    app_draw(app);
    driver_mouse(app, SDL_MOUSEMOTION, place);
    driver_mouse(app, SDL_MOUSEBUTTONUP, place);
}

bool driver_play_on(App *app, Device device, int tick)
{
    HotspotId hotspot = driver_next_hotspot(app);

    if (scene_is_top(app->shell, &SHOWDOWN_SCENE) && tick % 30 == 0) {
        app_draw(app);
        hotspot =
            app->shell->ui->hotspots.count ? driver_labelled(app, "menu.continue") : NO_HOTSPOT;
    }
    if (device == BY_DRAGGING && hotspot != NO_HOTSPOT && scene_is_top(app->shell, &TABLE_SCENE)) {
        press_and_drag(app, hotspot);
    } else if (hotspot != NO_HOTSPOT) {
        driver_choose(app, device, hotspot);
    }
    return hotspot != NO_HOTSPOT;
}

void driver_play_out(App *app, Device device)
{
    for (int step = 0; step < MOST_STEPS && !scene_is_top(app->shell, &SCORING_SCENE); step++) {
        driver_play_on(app, device, step);
        app_tick(app);
    }
    ck_assert_msg(scene_is_top(app->shell, &SCORING_SCENE), "the game did not reach its end");
}

int driver_count_events(const App *app, EventKind kind, Seat seat)
{
    int count = 0;

    for (int i = 0; i < client_event_count(app->shell->room); i++) {
        Event event = client_event(app->shell->room, i);

        count += event.kind == kind && event.seat == seat;
    }
    return count;
}

int driver_run(const char *name, const TTest *const tests[])
{
    Suite *suite = suite_create(name);

    for (int i = 0; tests[i]; i++) {
        TCase *each = tcase_create(tests[i]->name);

        tcase_set_timeout(each, TIMEOUT_SECONDS);
        tcase_add_test(each, tests[i]);
        suite_add_tcase(suite, each);
    }
    return run_suite(suite);
}
