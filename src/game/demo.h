/* The demo: bots play one game after another, and a passer-by may borrow a seat. */
#ifndef SRC_GAME_DEMO_H
#define SRC_GAME_DEMO_H

#include "engine/record/record.h"
#include "src/app/scene.h"

/* Left alone for this long, a passer-by's seat goes back to a bot. */
#define GUEST_IDLE_SECONDS 120.0F

typedef struct {
    bool on;
    int games_left; /* 0 for no end */
    float speed;
    float idle;  /* seconds since anybody touched anything */
    Setup setup; /* of the next game */
    SeatInfo seats[MAX_PLAYERS];
} Demo;

/* Starts the demo that app->demo describes. */
void demo_deal(App *app);

/* Starts one with players of its own choosing, as the title screen does. */
void demo_start(App *app);

/* Prints a finished game's result if games are being counted, and deals the next or quits. */
void demo_finish_game(App *app);

/* Whether the demo is on, and no passer-by has a seat in it. */
bool demo_runs_itself(const App *app);

/* Goes back to the bots when whoever joined the demo, or opened a menu in it, has walked away. */
void demo_tick(App *app);

#endif
