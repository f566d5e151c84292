/* Four hard bots play the last day of a long game, in real time and through the game's own loop. */
#include "src/bench/bench.h"

#include "src/app/loop.h"
#include "src/bench/timings.h"
#include "src/scenarios/script.h"
#include "ui/base/memory.h"

enum { FRAMES = 3600, SEED = 1, SPEED_PERCENT = 200 };

static bool last_day(const Table *table)
{
    return table->day == table->days;
}

static bool seat_the_bots(App *app, Error *error)
{
    SeatInfo seats[MAX_PLAYERS];
    Cast cast = {setup_default(MAX_PLAYERS, MAX_DAYS, SEED), seats};

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = bot_seat(BOT_HARD);
    }
    app->shell->dice.state = SEED;
    app->shell->settings.values[SETTING_SPEED] = SPEED_PERCENT;
    return script_play_until(app, cast, last_day) ||
           error_set(error, "no game with these cards reaches its last day");
}

/* A table that has been in play for two days would have its pictures already, and its pads open. */
static void wait_for_pictures(App *app)
{
    app_tick(app);
    do {
        SDL_Delay(10);
        loop_show(app);
    } while (rasteriser_busy(app->shell->ui->canvas->rasteriser));
    app->shell->ui->canvas->waits = (Waits){0};
}

static int count_made(const Session *session, int first_event, int end)
{
    int made = 0;

    for (int i = first_event; i < end; i++) {
        made += session_event(session, i, SEAT_ROOM).kind == EVENT_SCOUNDREL_MADE;
    }
    return made;
}

bool bench_run(App *app, Error *error)
{
    if (!seat_the_bots(app, error)) {
        return false;
    }
    wait_for_pictures(app);

    Timings *timings = allocate(sizeof *timings);
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    int first_event = table->cursor, shown = first_event;
    Loop loop = loop_start(app);
    while (timings->count < FRAMES && scene_is_top(app->shell, &TABLE_SCENE) && !app->shell->quit) {
        Uint64 start = SDL_GetPerformanceCounter();
        shown = table->cursor;
        loop_frame(&loop);    /* with any wait for pictures */
        if (loop.presented) { /* one in which nothing moved would flatter the figures */
            timings_add(timings, start);
        }
        loop_rest(&loop);
    }
    const Painter *painter = &app->shell->ui->canvas->painter;
    const Waits *waits = &app->shell->ui->canvas->waits;
    SDL_RendererInfo renderer = {""};
    SDL_GetRendererInfo(app->renderer, &renderer);
    timings_print(timings, json_pack("{si si si ss si si sf}", "scoundrels_made",
                                     count_made(app->host->session, first_event, shown), "width",
                                     painter->w, "height", painter->h, "renderer", renderer.name,
                                     "incomplete_frames", painter->incomplete_frames, "held_frames",
                                     waits->frames, "longest_wait_ms", waits->longest_ms));
    free(timings);
    return true;
}
