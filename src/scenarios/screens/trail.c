/* The Traveler's Trail. With no data folder, the player's progress is made up here. */
#include "engine/trail/trail.h"
#include "src/client/progress.h"
#include "src/client/stop.h"
#include "src/scenarios/script.h"
#include "src/scenes/trail/trail_scenes.h"

enum { MOST_TRIES = 40, SETTLING_SECONDS = 2 };

/* Opens the map for a player who has won every stop before this one, or all of them for NULL. */
static bool travel_to(App *app, const char *id)
{
    static const StarSet pattern[] = {7, 7, 3, 7, 5, 1, 7};
    Trail *trail = trail_load(&(Error){0});

    if (!trail) {
        return false;
    }
    for (int i = 0; i < (id ? trail_find(trail, id) : trail->count); i++) {
        profile_add_stars(room_profile(app->shell->room), trail->stops[i].id,
                          pattern[i % SDL_arraysize(pattern)]);
    }
    trail_free(trail);
    map_open(app->shell);
    script_wait(app, SETTLING_SECONDS);
    return true;
}

static bool arrive_at(App *app, const char *id)
{
    profile_note_seen(room_profile(app->shell->room), id);
    if (travel_to(app, id)) {
        stop_page_open(app->shell, id);
    }
    return scene_is_top(app->shell, &STOP_SCENE);
}

static bool deal(App *app, const char *id)
{
    return arrive_at(app, id) && script_click(app, STOP_PLAY) && client_stop(app->shell->room);
}

static void play_until(App *app, Moment moment)
{
    const Client *room = app->shell->room;

    while (!moment(client_table(room)) && !game_over(client_table(room))) {
        script_play_one(app);
    }
    games_show_table(app->shell);
    app_settle(app);
}

static bool players_plan(const Table *table)
{
    return table->active == PLAYER_SEAT && table->phase == PHASE_PLAN;
}

static bool players_plan_on_day_2(const Table *table)
{
    return table->day == 2 && players_plan(table);
}

static bool sit_down(App *app, const char *id, Moment moment)
{
    if (!deal(app, id)) {
        return false;
    }
    play_until(app, moment);
    script_point_away(app);
    script_wait(app, SETTLING_SECONDS);
    return moment(client_table(app->shell->room));
}

/* Deals again until the `normal` bot, in the player's seat, wins or loses as it is asked to. */
static bool finish(App *app, const char *id, bool won)
{
    for (int tries = 0; tries < MOST_TRIES && deal(app, id); tries++) {
        play_until(app, game_over);
        if ((client_stars(app->shell->room) != 0) == won) {
            scene_switch(app->shell, &SCORING_SCENE);
            script_point_away(app);
            script_act(app, ACTION_CONFIRM);
            return true;
        }
    }
    return false;
}

static bool map(App *app)
{
    return travel_to(app, "booby-traps");
}

static bool story(App *app)
{
    bool arrived = arrive_at(app, "sixth-slot");

    story_open_stop(app->shell, "sixth-slot");
    script_wait(app, SETTLING_SECONDS);
    return arrived;
}

static bool page(App *app)
{
    return arrive_at(app, "fools-gold");
}

static bool lesson(App *app)
{
    return sit_down(app, "sixth-slot", players_plan);
}

static bool table(App *app)
{
    return sit_down(app, "clean-slate", players_plan_on_day_2);
}

static bool full_table(App *app)
{
    return sit_down(app, "fools-gold", players_plan_on_day_2);
}

static bool paused(App *app)
{
    return table(app) && scene_push(app->shell, &PAUSE_SCENE);
}

static bool unfinished(App *app)
{
    return table(app) && travel_to(app, "clean-slate");
}

static bool scoring(App *app)
{
    return finish(app, "long-count", true);
}

static bool outcome(App *app, int won)
{
    if (!finish(app, "heavy-pockets", won)) {
        return false;
    }
    scene_push(app->shell, &OUTCOME_SCENE);
    script_wait(app, SETTLING_SECONDS);
    return true;
}

static bool whole_map(App *app)
{
    return travel_to(app, NULL);
}

static bool ending(App *app, int page_number)
{
    bool found = travel_to(app, NULL) && script_click(app, MAP_ENDING);

    for (int i = 0; i < page_number; i++) {
        found &= script_click(app, STORY_NEXT);
    }
    script_wait(app, SETTLING_SECONDS);
    return found;
}

const Scenario TRAIL_SCENARIOS[] = {
    {"trail-start", .opens = &TRAIL_SCENE},
    {"trail-story", .then = story},
    {"trail-lesson", .then = lesson},
    {"trail-won", .turns_to = outcome, .page = true},
    {"trail-lost", .turns_to = outcome, .page = false},
    {"trail-scoring", .then = scoring},
    {"trail", .then = map},
    {"trail-table", .then = table},
    {"trail-pause", .then = paused},
    {"trail-unfinished", .then = unfinished},
    {"trail-stop", .then = page},
    {"trail-full-table", .then = full_table},
    {"trail-done", .then = whole_map},
    {"trail-ending", .turns_to = ending, .page = 0},
    {"trail-ending-2", .turns_to = ending, .page = 1},
    {"trail-the-end", .turns_to = ending, .page = 2},
    {0},
};
