/* The gallery, a poster and the credits, for --scene. */
#include "src/scenarios/script.h"
#include "src/scenes/gallery/gallery_scene.h"

enum { GAMES_TO_PLAY = 12 };

/* Adds the running game's hires, and returns the last. */
static Scoundrel collect_hires(const App *app, Collection *collection)
{
    Scoundrel last = {0};

    for (int i = 0; i < session_event_count(app->host->session); i++) {
        Event event = session_event(app->host->session, i, SEAT_ROOM);
        if (event.kind == EVENT_HIRED) {
            collection_add(collection, app->host->deck, event.scoundrel);
            last = event.scoundrel;
        }
    }
    return last;
}

/* As it is after an evening's play. */
static bool fill_gallery(App *app)
{
    SeatInfo seats[MAX_PLAYERS];
    Collection collection = {0};
    Scoundrel last = {0};

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = bot_seat(BOT_NORMAL);
    }
    for (int game = 0; game < GAMES_TO_PLAY; game++) {
        Cast cast = {setup_default(MAX_PLAYERS, MAX_DAYS, host_new_seed(app->host)), seats};
        if (script_play_until(app, cast, game_over)) {
            last = collect_hires(app, &collection);
        }
    }
    scene_switch(app->shell, &TITLE_SCENE);

    Gallery *gallery = scene_push(app->shell, &GALLERY_SCENE);
    collection_free(&gallery->collection);
    gallery->collection = collection;
    gallery->hired = collection_count(&collection, app->host->deck);
    gallery->racks[LAYER_TRAIT].pager.page = last.trait / RACK_TILES;
    gallery->racks[LAYER_JOB].pager.page = last.job / RACK_TILES;

    bool chosen = script_click(app, HOTSPOT(GALLERY_TILE, LAYER_TRAIT, last.trait)) &&
                  script_click(app, HOTSPOT(GALLERY_TILE, LAYER_JOB, last.job));
    script_wait(app, 1);
    return chosen;
}

static bool preview_poster(App *app)
{
    return script_click(app, GALLERY_POSTER);
}

const Scenario GALLERY_SCENARIOS[] = {
    {"gallery", .then = fill_gallery},
    {"poster", .opens = &GALLERY_SCENE, .then = preview_poster},
    {"credits", .opens = &CREDITS_SCENE},
    {0},
};
