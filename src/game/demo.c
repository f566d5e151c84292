#include "src/game/demo.h"

#include "src/scenes/scenes.h"

void demo_deal(App *app)
{
    Demo *demo = &app->demo;

    demo->on = true;
    app->quit |= !games_start(app, &demo->setup, demo->seats, false);
    demo->setup.seed++;
}

void demo_start(App *app)
{
    Demo *demo = &app->demo;
    int players = MAX_PLAYERS - (int)rng_below(&app->dice, 2);

    *demo = (Demo){.speed = 1, .setup = setup_default(players, MIN_DAYS, games_new_seed(app))};
    rng_shuffle(&app->dice, demo->setup.leaders, MAX_PLAYERS);
    for (int seat = 0; seat < players; seat++) {
        demo->seats[seat] = bot_seat(BOT_NORMAL);
    }
    demo_deal(app);
}

bool demo_runs_itself(const App *app)
{
    return app->demo.on && !session_humans(app->session);
}

void demo_tick(App *app)
{
    app->demo.idle += TICK_SECONDS;
    if (!app->demo.on || app->demo.idle < GUEST_IDLE_SECONDS) {
        return;
    }
    app->demo.idle = 0;
    for (uint32_t guests = session_humans(app->session); guests;) {
        session_set_controller(app->session, take_bit(&guests), bot_level_name(BOT_NORMAL));
    }
    while (app->scenes.top->under && !scene_is_top(app, &SHOWDOWN_SCENE)) {
        scene_pop(app);
    }
}

static void print_result(const Table *table)
{
    printf("{\"scores\": [");
    for (Seat seat = 0; seat < table->player_count; seat++) {
        printf("%s%d", seat ? ", " : "", table->scores[seat].total);
    }
    printf("], \"winner\": %d}\n", table->winner);
    fflush(stdout);
}

void demo_finish_game(App *app)
{
    if (app->demo.games_left > 0) {
        print_result(session_table(app->session));
        app->quit = --app->demo.games_left == 0;
    }
    if (!app->quit) {
        demo_deal(app);
    }
}
