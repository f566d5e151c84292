/* The Traveler's Trail, as a player walks it. */
#include "src/scenarios/script.h"
#include "src/scenes/table/guide/parts.h"
#include "src/scenes/trail/parts.h"
#include "src/scenes/trail/route.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

enum { MOST_STEPS = 20000, MOST_TRIES = 8 };

typedef enum { MOUSE, KEYBOARD, PAD } Means;

static Means means;
static VirtualPad pad;

static App *open_map(Means by)
{
    App *app = driver_open();

    means = by;
    app->shell->settings.values[SETTING_SPEED] = 400;
    app_tick(app);
    if (by == PAD) {
        virtual_pad_plug_in(app, &pad);
    }
    map_open(app->shell);
    return app;
}

static void choose(App *app, HotspotId hotspot)
{
    if (means == PAD) {
        virtual_pad_choose(app, &pad, hotspot);
    } else {
        driver_choose(app, means == MOUSE ? BY_MOUSE : BY_KEYBOARD, hotspot);
    }
}

static void go(App *app, HotspotId hotspot, const Scene *scene)
{
    choose(app, hotspot);
    ck_assert(scene_is_top(app->shell, scene));
}

static bool says(App *app, const char *key)
{
    char start[24]; /* a paragraph may break after this much */

    SDL_utf8strlcpy(start, say(app->shell->ui, key), sizeof start);
    return screen_says(app, start);
}

static bool is_open(App *app, int stop)
{
    app_draw(app);
    return hotspots_find(&app->shell->ui->hotspots, HOTSPOT(MAP_STOP, stop, 0))->role ==
           ROLE_CHOICE;
}

static void sit_down(App *app, int stop)
{
    go(app, HOTSPOT(MAP_STOP, stop, 0), &STORY_SCENE);
    go(app, STORY_NEXT, &STOP_SCENE);
    go(app, STOP_PLAY, &TABLE_SCENE);
}

static void play_on(App *app)
{
    HotspotId hotspot = driver_next_hotspot(app);

    if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
        script_act(app, ACTION_CONFIRM);
    } else if (means == PAD && hotspot_kind(hotspot) == AT_DOUBT) {
        virtual_pad_press(app, &pad, SDL_CONTROLLER_BUTTON_X);
    } else if (hotspot != NO_HOTSPOT) {
        choose(app, hotspot);
    }
    script_wait(app, 0.1F);
}

static StarSet play_to_outcome(App *app)
{
    for (int step = 0; step < MOST_STEPS && !scene_is_top(app->shell, &SCORING_SCENE); step++) {
        play_on(app);
    }
    script_wait(app, 10);
    go(app, driver_labelled(app, "menu.continue"), &OUTCOME_SCENE);
    script_wait(app, 2);
    return client_stars(app->shell->room);
}

START_TEST(a_player_walks_from_the_map_through_a_stop_and_back)
{
    for (Means by = MOUSE; by <= PAD; by++) {
        driver_new_home();
        App *app = open_map(by);
        StarSet stars = 0;

        ck_assert(is_open(app, 0) && is_open(app, 1) && !is_open(app, 2));
        sit_down(app, 0);
        ck_assert(says(app, "goal.win"));
        for (int tries = 0; tries < MOST_TRIES && !(stars = play_to_outcome(app)); tries++) {
            go(app, OUTCOME_RETRY, &TABLE_SCENE);
        }
        ck_assert(has_bit(stars, 0) && says(app, "trail.new_star"));
        ck_assert(screen_says(app, "I let you win"));
        go(app, OUTCOME_ONWARD, &TRAIL_SCENE);
        ck_assert_uint_eq(profile_stars(room_profile(app->shell->room), "sixth-slot"), stars);
        ck_assert(screen_says(app, format(app->shell->ui, "%d / ", count_bits(stars))));
        ck_assert(is_open(app, 2) && !is_open(app, 3));
        go(app, HOTSPOT(MAP_STOP, 0, 0), &STOP_SCENE); /* the story is told once */
        go(app, STOP_BACK, &TRAIL_SCENE);
        go(app, MAP_NOTEBOOK, &NOTEBOOK_SCENE);
        if (by == PAD) {
            virtual_pad_unplug(app, &pad);
        }
        app_close(app);
    }
}
END_TEST

START_TEST(a_stop_in_progress_is_on_the_map_after_a_restart_and_can_be_begun_again)
{
    App *app = open_map(KEYBOARD);

    sit_down(app, 1);
    while (client_table(app->shell->room)->turns_played < 3) {
        play_on(app);
    }
    int events = client_event_count(app->shell->room);
    app_close(app);

    app = open_map(KEYBOARD);
    ck_assert(says(app, "trail.in_progress"));
    driver_press(app, SDLK_RETURN); /* the focus is on it already */
    go(app, STOP_CONTINUE, &TABLE_SCENE);
    ck_assert_str_eq(stop_in_play(app->shell)->id, "heavy-pockets");
    ck_assert_int_eq(client_event_count(app->shell->room), events);

    driver_press(app, SDLK_ESCAPE);
    go(app, driver_labelled(app, "trail.this_stop"), &STOP_SCENE);
    ck_assert(says(app, "stop.heavy-pockets.twist"));
    go(app, STOP_RETRY, &TABLE_SCENE);
    ck_assert_str_eq(stop_in_play(app->shell)->id, "heavy-pockets");
    ck_assert_int_eq(client_table(app->shell->room)->turns_played, 0);
    app_close(app);
}
END_TEST

START_TEST(the_first_stops_teach_even_what_the_usual_tips_have_covered)
{
    for (int stop = 0; stop < 3; stop++) {
        driver_new_home();
        App *app = open_map(MOUSE);

        profile_add_stars(room_profile(app->shell->room), "sixth-slot", 1);
        map_open(app->shell);
        sit_down(app, stop);

        Tips *tips = &((TableScene *)scene_state(app->shell, &TABLE_SCENE))->guide->tips;
        tips->seen = ~0U;
        for (int step = 0; step < MOST_STEPS && !(tips->showing && tips->topic == TOPIC_PLAN);
             step++) {
            play_on(app);
        }
        ck_assert(
            says(app, format(app->shell->ui, "stop.%s.tip.plan", stop_in_play(app->shell)->id)));
        app_close(app);
    }
}
END_TEST

START_TEST(a_stop_that_is_left_unwon_does_not_bar_the_road)
{
    Trail *trail = trail_load(&(Error){0});
    Profile profile = {0};

    for (int won = 1; won < trail->count; won += 2) {
        ck_assert(route_is_open(won, route_next_stop(trail, &profile)));
        ck_assert(!route_is_open(won + 1, route_next_stop(trail, &profile)));
        profile_add_stars(&profile, trail->stops[won].id, 1);
    }
    ck_assert(route_is_open(trail->count - 1, route_next_stop(trail, &profile)));
    profile_free(&profile);
    trail_free(trail);
}
END_TEST

START_TEST(a_stop_that_is_won_by_its_code_does_not_skip_the_road_to_it)
{
    Trail *trail = trail_load(&(Error){0});
    Profile profile = {0};

    profile_add_stars(&profile, trail->stops[2].id, 1);
    ck_assert_int_eq(route_next_stop(trail, &profile), 0);
    profile_add_stars(&profile, trail->stops[0].id, 1);
    ck_assert_int_eq(route_next_stop(trail, &profile), 3);
    profile_free(&profile);
    trail_free(trail);
}
END_TEST

START_TEST(a_stop_with_no_place_on_the_map_is_named)
{
    App *app = open_map(MOUSE);
    Trail trail = {1, {{.id = "nowhere"}}};
    Place places[MAX_STOPS + 1];
    Error error;

    ck_assert(!route_read_places(app->shell->ui->canvas->assets, &trail, places, &error));
    CONTAINS(error.text, "places.json");
    CONTAINS(error.text, "nowhere");
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("trail", a_player_walks_from_the_map_through_a_stop_and_back,
                      a_stop_in_progress_is_on_the_map_after_a_restart_and_can_be_begun_again,
                      the_first_stops_teach_even_what_the_usual_tips_have_covered,
                      a_stop_that_is_left_unwon_does_not_bar_the_road,
                      a_stop_that_is_won_by_its_code_does_not_skip_the_road_to_it,
                      a_stop_with_no_place_on_the_map_is_named);
}
