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
    app->dice.state = 1;
    return app;
}

App *driver_open(void)
{
    if (!home[0]) {
        driver_new_home();
    }
    App *app = driver_launch((AppConfig){1280, 720, .language = -1});
    app->ui->canvas->patient = true;
    app->ui->type.noting = true;
    scene_push(app, &TITLE_SCENE);
    app_draw(app);
    return app;
}

void driver_send(App *app, SDL_Event event)
{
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

/* A breadth-first search, on copies of the spots. */
int driver_route(App *app, SpotId spot, Action route[MAX_SPOTS])
{
    struct {
        SpotId at;
        int from, depth;
        Action by;
    } seen[MAX_SPOTS + 1] = {{app->ui->spots.hot}};
    int count = 1, i = 0;

    for (; i < count && seen[i].at != spot; i++) {
        for (Action arrow = ACTION_UP; arrow <= ACTION_RIGHT; arrow++) {
            Spots spots = app->ui->spots;
            int known = 0;
            spots.hot = seen[i].at;
            spots_step(&spots, (arrow == ACTION_RIGHT) - (arrow == ACTION_LEFT),
                       (arrow == ACTION_DOWN) - (arrow == ACTION_UP));
            while (known < count && seen[known].at != spots.hot) {
                known++;
            }
            if (known == count) {
                seen[count].at = spots.hot;
                seen[count].from = i;
                seen[count].depth = seen[i].depth + 1;
                seen[count++].by = arrow;
            }
        }
    }
    ck_assert_msg(i < count, "the arrows cannot reach spot %#x", spot);
    for (int at = i; at > 0; at = seen[at].from) {
        route[seen[at].depth - 1] = seen[at].by;
    }
    return seen[i].depth;
}

static void click(App *app, const Spot *spot)
{
    SDL_Rect at = canvas_to_window(app->ui->canvas, spot->rect);
    SDL_MouseButtonEvent button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = at.x + at.w / 2,
                                   .y = at.y + at.h / 2};

    driver_send(app, (SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    driver_send(app, (SDL_Event){.button = button});
}

void driver_choose(App *app, Device device, SpotId spot)
{
    Action route[MAX_SPOTS];

    app_draw(app);
    ck_assert_msg(spots_find(&app->ui->spots, spot), "spot %#x is not on the screen", spot);
    if (device == BY_MOUSE) {
        click(app, spots_find(&app->ui->spots, spot));
        return;
    }
    for (int i = 0, steps = driver_route(app, spot, route); i < steps; i++) {
        driver_press(app, app->settings.keymap.keys[route[i]]);
    }
    driver_press(app, SDLK_RETURN);
}

static SDL_Rect find_phrase(App *app, const char *phrase_key)
{
    const Typesetter *type = &app->ui->type;

    app_draw(app);
    for (int line = type->noted_count - 1; line >= 0; line--) {
        if (strcmp(type->noted[line].text, say(app->ui, phrase_key)) == 0) {
            return type->noted[line].pixels;
        }
    }
    ck_abort_msg("the phrase %s is not on the screen", phrase_key);
    return (SDL_Rect){0};
}

/* The first spot that is met, going `step` pixels at a time from the middle of a phrase. */
static SpotId spot_from_phrase(App *app, const char *phrase_key, int step)
{
    SDL_Rect words = find_phrase(app, phrase_key);
    Spots spots = app->ui->spots;

    for (int i = 0; i < 100; i++) {
        spots_point(&spots, canvas_from_window(app->ui->canvas, words.x + words.w / 2 + i * step,
                                               words.y + words.h / 2));
        if (spots.hot != NO_SPOT) {
            return spots.hot;
        }
    }
    ck_abort_msg("there is no spot at the phrase %s", phrase_key);
    return NO_SPOT;
}

SpotId driver_labelled(App *app, const char *phrase_key)
{
    return spot_from_phrase(app, phrase_key, 0);
}

SpotId driver_stepper(App *app, const char *phrase_key, int side)
{
    return spot_from_phrase(app, phrase_key, side ? 4 : -4);
}

static SpotId spot_for_move(App *app, const TableScene *table, const View *view, Move move)
{
    Offers offers = choices_offers(app, table);

    for (const Offer *offer = offers.list; offer < offers.list + offers.count; offer++) {
        bool picks_up_card =
            move.kind == MOVE_PLAN && spot_kind(offer->spot) == AT_HAND_CARD &&
            hand_card_at(view->hand, table->order, spot_first(offer->spot)) == move.card;
        bool picks_up_crew = move.kind == MOVE_SWAP_CREW && spot_kind(offer->spot) == AT_CREW &&
                             (spot_second(offer->spot) == move.space ||
                              spot_second(offer->spot) == move.other_space);
        if (offer->selects ? table->selected == NO_SPOT && (picks_up_card || picks_up_crew)
                           : picks_up_crew || move_equals(offer->move, move)) {
            return offer->spot;
        }
    }
    return NO_SPOT;
}

SpotId driver_next_spot(App *app)
{
    const Table *table = session_table(app->session);
    const TableScene *scene = scene_state(app, &TABLE_SCENE);
    SeatSet awaited = screen_seats(app) & table_awaited(table);
    Rng rng = {session_revision(app->session)};
    View view;
    Move move;

    if (!awaited || !scene_is_top(app, &TABLE_SCENE) || !flow_at_rest(app, scene)) {
        return NO_SPOT;
    }
    session_view(app->session, lowest_bit(awaited), &view);
    bool moves = bot_choose(BOT_NORMAL, session_deck(app->session), &view,
                            session_memory(app->session, view.seat), &rng, &move);
    return moves ? spot_for_move(app, scene, &view, move) : NO_SPOT;
}

void driver_play_out(App *app, Device device)
{
    for (int step = 0; step < MOST_STEPS && !scene_is_top(app, &SCORING_SCENE); step++) {
        SpotId spot = driver_next_spot(app);
        if (scene_is_top(app, &SHOWDOWN_SCENE) && step % 30 == 0) {
            app_draw(app);
            spot = app->ui->spots.count ? driver_labelled(app, "menu.continue") : NO_SPOT;
        }
        if (spot != NO_SPOT) {
            driver_choose(app, device, spot);
        }
        app_tick(app);
    }
    ck_assert_msg(scene_is_top(app, &SCORING_SCENE), "the game did not reach its end");
}

int driver_run(const char *name, const TTest *const tests[])
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);

    tcase_set_timeout(all, TIMEOUT_SECONDS);
    for (int i = 0; tests[i]; i++) {
        tcase_add_test(all, tests[i]);
    }
    suite_add_tcase(suite, all);
    return run_suite(suite);
}
