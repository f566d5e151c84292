#include "src/app/loop.h"

/* After a stall the game slows down rather than leaping ahead. It is also the longest sleep, so
 * that timers keep true while nothing moves. */
#define MAX_LAG_SECONDS 0.25

/* Without vsync, a faster display than MOST_HZ gets a frame at every second or third refresh. */
enum { USUAL_HZ = 60, MOST_HZ = 150, FASTEST_DISPLAY_HZ = 240 };

/* Vsync sets the pace. A frame is still given this share of a refresh, since a driver may promise
 * vsync and not wait, as many do for a covered window. */
#define SYNCED_SHARE 0.8

/* Pads have to be polled, and SDL would do that every millisecond. */
enum { PAD_POLL_MS = 16 };

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool loop_show(App *app)
{
    if (!app_is_visible(app)) {
        return false;
    }
    do {
        app_draw(app);
    } while (canvas_await_pictures(app->shell->ui->canvas));
    return canvas_present(app->shell->ui->canvas);
}

static void handle_events(App *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_handle_event(app, &event);
    }
}

Loop loop_start(App *app)
{
    SDL_RendererInfo renderer = {0};

    SDL_GetRendererInfo(app->renderer, &renderer);
    handle_events(app); /* or the first frame would not know where the pointer is */
    loop_show(app);
    app_open_audio(app); /* after the first frame, since a sound server can be slow to answer */
    double start = now();

    return (Loop){app,
                  renderer.flags & SDL_RENDERER_PRESENTVSYNC &&
                      !app->shell->ui->canvas->painter.keeps_pixels,
                  start, start};
}

void loop_frame(Loop *loop)
{
    App *app = loop->app;
    double start = now();

    loop->lag = fmin(loop->lag + start - loop->frame_start, MAX_LAG_SECONDS);
    loop->frame_start = start;
    /* Time spent asleep passes before the input that ended the sleep. */
    while (loop->lag >= TICK_SECONDS && !app->shell->quit) {
        app_tick(app);
        loop->lag -= TICK_SECONDS;
    }
    app->shell->blend = (float)(loop->lag / TICK_SECONDS);
    handle_events(app);
    app_serve_phones(app);
    loop->presented = loop_show(app);
    host_think_ahead(app->host);
}

/* Of the display that the window is on now; 0 if it does not say. */
static int refresh_rate(const App *app)
{
    SDL_DisplayMode mode = {0};

    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->window), &mode);
    return mode.refresh_rate > 1 ? mode.refresh_rate : 0;
}

/* Without vsync the frames keep to a timetable, so that rounding each wait loses no time. */
static double next_frame_due(const Loop *loop)
{
    int hz = refresh_rate(loop->app);

    if (loop->vsync && loop->presented) {
        return loop->frame_start + SYNCED_SHARE / (hz ? hz : FASTEST_DISPLAY_HZ);
    }
    return loop->due + (hz ? ceil((double)hz / MOST_HZ) / hz : 1.0 / USUAL_HZ);
}

/* Drops the noise from the head of the queue, and says whether anything else waits there. */
static bool has_news(const App *app)
{
    SDL_Event event;

    while (SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (!pads_event_is_noise(&app->shell->devices.pads, &event)) {
            return true;
        }
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, event.type, event.type);
    }
    return false;
}

static void sleep_until_news(const App *app)
{
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, (int)(MAX_LAG_SECONDS * 1000));
        return;
    }
    for (double end = now() + MAX_LAG_SECONDS - PAD_POLL_MS / 1000.0;
         !has_news(app) && now() < end;) {
        SDL_Delay(PAD_POLL_MS);
        SDL_PumpEvents();
    }
}

void loop_rest(Loop *loop)
{
    const App *app = loop->app;
    bool busy = app->shell->ui->moving || rasteriser_busy(app->shell->ui->canvas->rasteriser);

    if (!busy || !app_is_visible(app)) {
        sleep_until_news(app);
        loop->due = now();
        return;
    }
    double time = now();

    loop->due = fmax(next_frame_due(loop), time); /* a late frame is not made up for */
    SDL_Delay((Uint32)lround((loop->due - time) * 1000));
}

void loop_run(App *app)
{
    for (Loop loop = loop_start(app); !app->shell->quit; loop_rest(&loop)) {
        loop_frame(&loop);
    }
}
