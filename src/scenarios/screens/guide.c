/* The tutorial, a tip and the demo, staged for --scene. */
#include "src/scenarios/script.h"
#include "src/scenes/table/guide/parts.h"

enum { MOST_TICKS = 60000 };

/* Follows the tutorial's arrows until it waits at a line or, for NULL, until it is over. */
static bool learn_until(App *app, const char *line)
{
    tutorial_start(app->shell);

    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    for (int tick = 0; table && tick < MOST_TICKS && !tutorial_is_over(table); tick++) {
        HotspotId hotspot = tutorial_awaited_hotspot(app->shell, table);
        if (scene_is_top(app->shell, &SHOWDOWN_SCENE)) {
            app->shell->ui->hotspots.by_pointer = false;
            script_act(app, ACTION_CONFIRM);
        } else if (hotspot != NO_HOTSPOT && line &&
                   !strcmp(table->guide->tutorial.said->line, line)) {
            script_point_away(app);
            script_wait(app, 4);
            return true;
        } else if (hotspot != NO_HOTSPOT) {
            script_click(app, hotspot);
        }
        app_tick(app);
    }
    return table && tutorial_is_over(table) && !line;
}

static bool learn_to_begin(App *app)
{
    return learn_until(app, "safes");
}

static bool learn_to_bluff(App *app)
{
    return learn_until(app, "bluff");
}

static bool learn_to_mark(App *app)
{
    return learn_until(app, "mark");
}

static bool learn_to_doubt(App *app)
{
    return learn_until(app, "doubt");
}

static bool learn_to_combine(App *app)
{
    return learn_until(app, "foreman");
}

static bool learn_to_count(App *app)
{
    return learn_until(app, "deduce");
}

static bool learn_it_all(App *app)
{
    return learn_until(app, NULL);
}

/* Tips come only in a game that is kept. A staged game's store is closed, so nothing is written. */
static bool show_tip(App *app)
{
    host_set_kind(app->host, GAME_KEPT);
    script_wait(app, 2);
    return true;
}

static bool show_demo(App *app)
{
    for (uint32_t humans = session_humans(app->host->session); humans;) {
        host_give_to_bot(app->host, take_bit(&humans));
    }
    app->shell->demo = (Demo){.speed = 1};
    host_set_kind(app->host, GAME_DEMO);
    script_wait(app, 3);
    return true;
}

const Scenario GUIDE_SCENARIOS[] = {
    {"tutorial", .then = learn_to_bluff},
    {"tutorial-start", .then = learn_to_begin},
    {"tutorial-mark", .then = learn_to_mark},
    {"tutorial-doubt", .then = learn_to_doubt},
    {"tutorial-combination", .then = learn_to_combine},
    {"tutorial-cycle", .then = learn_to_count},
    {"tutorial-end", .then = learn_it_all},
    {"tip", late_plan, .then = show_tip},
    {"demo", late_plan, .then = show_demo},
    {0},
};
