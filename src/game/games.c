#include "src/game/games.h"

#include "src/game/keeping.h"
#include "src/platform/platform.h"
#include "src/scenes/table/table_scene.h"

void games_resume(App *app, Session *session, bool keep)
{
    scene_pop_all(app);
    keeping_save(app);
    session_close(app->session);
    platform_give_back_memory();
    app->session = session;
    app->demo.on &= !keep; /* a saved game opened from the demo's menu ends the demo */
    keeping_begin(app, keep);
    hosting_change_game(app);
    scene_push(app, &TABLE_SCENE);
}

static bool deal(App *app, const Setup *setup, const SeatInfo seats[], const Deck *deck, bool keep)
{
    Error error;
    Session *session = session_start(setup, seats, deck, &error);

    if (!session) {
        toast_trouble(&app->toast, "toast.unreadable", &error);
        return false;
    }
    /* Or continuing this game would listen for the last one's phones. */
    if (keep && !app->hosting.phones) {
        hosting_end(app);
    }
    games_resume(app, session, keep);
    flow_show_deal(app, app->scenes.top->state);
    return true;
}

bool games_start(App *app, const Setup *setup, const SeatInfo seats[], bool keep)
{
    return deal(app, setup, seats, app->deck, keep);
}

void games_rematch(App *app)
{
    const Record *record = session_finished_record(app->session);
    Setup setup = record->setup;

    setup.seed = games_new_seed(app);
    deal(app, &setup, record->seats, record->deck, app->keeps_game);
}

uint64_t games_new_seed(App *app)
{
    return rng_next(&app->dice) >> 11;
}
