/* The steps that scenarios are made of. */
#ifndef SRC_SCENARIOS_SCRIPT_H
#define SRC_SCENARIOS_SCRIPT_H

#include "src/app/app.h"
#include "src/scenes/table/table_scene.h"

/* Between deals that are to differ, since staging one may try many seeds in a row. */
enum { SEEDS_APART = 1000 };

/* A game to stage, and a moment in it to stop at. */
typedef struct {
    Setup setup;
    const SeatInfo *seats;
} Cast;

typedef bool (*Moment)(const Table *table);

/* A scenario plays up to a moment, or stays on the title; then opens a scene, or does more. */
typedef struct {
    const char *name; /* NULL ends a list */
    Moment moment;
    const Scene *opens;
    bool (*then)(App *app);
    bool (*turns_to)(App *app, int page); /* for a screen that has pages */
    int page;
    VariantSet variants; /* that it needs, besides any that were asked for */
    const char *rival;   /* who takes the second seat, unless a rival has been given it */
} Scenario;

extern const Scenario AIDS_SCENARIOS[], ENDING_SCENARIOS[], FRONT_SCENARIOS[], GALLERY_SCENARIOS[],
    GUIDE_SCENARIOS[], LOBBY_SCENARIOS[], MANUAL_SCENARIOS[], RIVAL_SCENARIOS[], TABLE_SCENARIOS[],
    TRAIL_SCENARIOS[], VARIANT_SCENARIOS[];

/* Late on the last day, when the table is full, with the first seat about to plan. */
bool late_plan(const Table *table);
/* The first seat is to choose a mark. */
bool marking(const Table *table);
bool game_over(const Table *table);

/* Lets a finished game come to its scoring, and skips the count. */
bool reach_winner(App *app);

/* Has the `normal` bot play every seat until the moment comes, and goes to the table. If one game
 * ends without it, the next seed is tried. False if the moment never comes. */
bool script_play_until(App *app, Cast cast, Moment moment);

/* The same without the table: the game as it stands at that moment, or NULL. */
Session *script_game_at(const Deck *deck, Cast cast, Moment moment);

/* The `normal` bot's move for whoever is awaited, played at once. */
void script_play_one(App *app);
void script_play_as(Session *session, BotLevel level); /* or another level's, in any game */

/* Lets time pass. */
void script_wait(App *app, float seconds);

/* Lets time pass until a scene is on top; false if it does not come. */
bool script_wait_for(App *app, const Scene *scene);

/* Puts the pointer on a hotspot, or clicks it. False if it is not on the screen. */
bool script_point(App *app, HotspotId hotspot);
bool script_hold(App *app, HotspotId hotspot); /* presses, and does not let go */
bool script_click(App *app, HotspotId hotspot);
/* Takes the pointer off the screen, so that nothing is explained. */
void script_point_away(App *app);

void script_act(App *app, Action action);

#endif
