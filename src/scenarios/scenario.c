#include "src/scenarios/scenario.h"

#include "engine/rivals/rival.h"
#include "src/scenarios/script.h"

static const Scenario *scenario_at(int index)
{
    static const Scenario *const lists[] = {TABLE_SCENARIOS, GUIDE_SCENARIOS,   MANUAL_SCENARIOS,
                                            AIDS_SCENARIOS,  ENDING_SCENARIOS,  GALLERY_SCENARIOS,
                                            LOBBY_SCENARIOS, VARIANT_SCENARIOS, RIVAL_SCENARIOS,
                                            TRAIL_SCENARIOS, FRONT_SCENARIOS};

    for (size_t list = 0; list < SDL_arraysize(lists); list++) {
        for (const Scenario *scenario = lists[list]; scenario->name; scenario++) {
            if (index-- == 0) {
                return scenario;
            }
        }
    }
    return NULL;
}

const char *scenario_name(int index)
{
    return scenario_at(index) ? scenario_at(index)->name : NULL;
}

static bool run(App *app, const Scenario *scenario, Cast cast)
{
    SeatInfo seats[MAX_PLAYERS];

    if (scenario->rival && !seat_rival(&cast.seats[1])) {
        memcpy(seats, cast.seats, cast.setup.player_count * sizeof *seats);
        seats[1] = rival_seat(rival_named(scenario->rival));
        cast.seats = seats;
    }
    cast.setup.variants |= scenario->variants;
    if (scenario->moment && !script_play_until(app, cast, scenario->moment)) {
        return false;
    }
    if (scenario->opens) {
        scene_push(app->shell, scenario->opens);
    }
    if (scenario->turns_to && !scenario->turns_to(app, scenario->page)) {
        return false;
    }
    return !scenario->then || scenario->then(app);
}

/* A deal may reach the moment and still lack what the scene points at. */
static bool run_on_some_deal(App *app, const Scenario *scenario, Cast cast)
{
    enum { DEALS = 8 };

    for (int deal = 0; deal < DEALS; deal++, cast.setup.seed += SEEDS_APART) {
        scene_switch(app->shell, &TITLE_SCENE);
        if (run(app, scenario, cast)) {
            return true;
        }
    }
    return false;
}

bool scenario_play(App *app, const char *name, const Setup *setup, const SeatInfo seats[],
                   Error *error)
{
    const Scenario *scenario = scenario_at(0);

    for (int i = 1; scenario && strcmp(scenario->name, name) != 0; i++) {
        scenario = scenario_at(i);
    }
    if (!scenario) {
        return error_set(error, "there is no scene called \"%s\"; --scene list names them", name);
    }
    app->shell->dice.state = setup->seed;
    host_pin_seeds(app->host, setup->seed);
    script_point_away(app);
    return run_on_some_deal(app, scenario, (Cast){*setup, seats}) ||
           error_set(error, "the scene \"%s\" does not come up with these players and cards", name);
}
