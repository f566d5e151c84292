#include "src/scenarios/script.h"

#include "engine/rivals/tell.h"

enum { SEEDS_TO_TRY = 200, LONGEST_WAIT = 120 };

void script_play_as(Session *session, BotLevel level)
{
    Seat seat = lowest_bit(table_awaited(session_table(session)));
    Rng rng = {session_event_count(session)};
    BotMemory memory;
    View view;
    Move move;

    bot_memory_init(&memory, seat);
    session_view(session, seat, &view);
    if (bot_choose(level, session_deck(session), &view, &memory, &rng, &move)) {
        session_play(session, with_tell(seat_rival(session_seat(session, seat)), &view.table,
                                        session_deck(session), move, rng));
    }
}

void script_play_one(App *app)
{
    script_play_as(app->host->session, BOT_NORMAL);
}

Session *script_game_at(const Deck *deck, Cast cast, Moment moment)
{
    for (int tries = 0; tries < SEEDS_TO_TRY; tries++, cast.setup.seed++) {
        Session *session = session_start(&cast.setup, cast.seats, deck, &(Error){0});

        while (session && !moment(session_table(session)) && !session_is_over(session)) {
            script_play_as(session, BOT_NORMAL);
        }
        if (session && moment(session_table(session))) {
            return session;
        }
        session_close(session);
    }
    return NULL;
}

bool script_play_until(App *app, Cast cast, Moment moment)
{
    Session *session = script_game_at(app->host->deck, cast, moment);

    if (session) {
        app_resume(app, session, GAME_STAGED);
    }
    return session;
}

void script_wait(App *app, float seconds)
{
    for (int ticks = (int)lroundf(seconds / TICK_SECONDS); ticks > 0; ticks--) {
        app_tick(app);
    }
}

bool script_wait_for(App *app, const Scene *scene)
{
    for (int ticks = 0; ticks < LONGEST_WAIT / TICK_SECONDS && !scene_is_top(app->shell, scene);
         ticks++) {
        app_tick(app);
    }
    return scene_is_top(app->shell, scene);
}

static bool pointer_on(App *app, HotspotId id, Action action)
{
    app_draw(app);

    const Hotspot *hotspot = hotspots_find(&app->shell->ui->hotspots, id);
    if (hotspot) {
        SDL_Rect at = canvas_to_window(app->shell->ui->canvas, hotspot->rect);
        app_handle_intent(app, (Intent){action, EVERYONE, .by_pointer = true, .x = at.x + at.w / 2,
                                        .y = at.y + at.h / 2});
    }
    return hotspot;
}

bool script_point(App *app, HotspotId hotspot)
{
    return pointer_on(app, hotspot, ACTION_POINT);
}

bool script_hold(App *app, HotspotId hotspot)
{
    return pointer_on(app, hotspot, ACTION_CONFIRM);
}

bool script_click(App *app, HotspotId hotspot)
{
    bool found = script_hold(app, hotspot);

    pointer_on(app, hotspot, ACTION_RELEASE);
    return found;
}

void script_point_away(App *app)
{
    hotspots_point(&app->shell->ui->hotspots, (Point){-1, -1});
}

void script_act(App *app, Action action)
{
    app_handle_intent(app, (Intent){.action = action, .seats = EVERYONE});
}
