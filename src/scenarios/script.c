#include "src/scenarios/script.h"

enum { SEEDS_TO_TRY = 200, LONGEST_WAIT = 120 };

static void play_one(Session *session)
{
    Seat seat = lowest_bit(table_awaited(session_table(session)));
    Rng rng = {session_event_count(session)};
    BotMemory memory;
    View view;
    Move move;

    bot_memory_init(&memory, seat);
    session_view(session, seat, &view);
    if (bot_choose(BOT_NORMAL, session_deck(session), &view, &memory, &rng, &move)) {
        session_play(session, move);
    }
}

void script_play_one(App *app)
{
    play_one(app->session);
}

bool script_play_until(App *app, Cast cast, Moment moment)
{
    Error error;

    for (int tries = 0; tries < SEEDS_TO_TRY; tries++, cast.setup.seed++) {
        Session *session = session_start(&cast.setup, cast.seats, app->deck, &error);
        while (session && !moment(session_table(session)) && !session_finished_record(session)) {
            play_one(session);
        }
        if (session && moment(session_table(session))) {
            games_resume(app, session, false);
            return true;
        }
        session_close(session);
    }
    return false;
}

void script_wait(App *app, float seconds)
{
    for (int ticks = (int)lroundf(seconds / TICK_SECONDS); ticks > 0; ticks--) {
        app_tick(app);
    }
}

bool script_wait_for(App *app, const Scene *scene)
{
    for (int ticks = 0; ticks < LONGEST_WAIT / TICK_SECONDS && !scene_is_top(app, scene); ticks++) {
        app_tick(app);
    }
    return scene_is_top(app, scene);
}

static bool pointer_on(App *app, HotspotId id, Action action)
{
    app_draw(app);

    const Hotspot *hotspot = hotspots_find(&app->ui->hotspots, id);
    if (hotspot) {
        SDL_Rect at = canvas_to_window(app->ui->canvas, hotspot->rect);
        app_handle_intent(app, (Intent){action, EVERYONE, .by_pointer = true, .x = at.x + at.w / 2,
                                        .y = at.y + at.h / 2});
    }
    return hotspot;
}

bool script_point(App *app, HotspotId hotspot)
{
    return pointer_on(app, hotspot, ACTION_POINT);
}

bool script_click(App *app, HotspotId hotspot)
{
    return pointer_on(app, hotspot, ACTION_CONFIRM);
}

void script_act(App *app, Action action)
{
    app_handle_intent(app, (Intent){.action = action, .seats = EVERYONE});
}
