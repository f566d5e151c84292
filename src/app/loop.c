#include "src/app/loop.h"

/* After a stall the game slows down rather than leaping ahead. It is also the longest sleep, so
 * that timers keep true while nothing moves. */
#define MAX_LAG_SECONDS 0.25

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool is_visible(const App *app)
{
    return !(SDL_GetWindowFlags(app->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool loop_show(App *app)
{
    if (!is_visible(app)) {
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
    handle_events(app); /* or the first frame would not know where the pointer is */
    loop_show(app);
    app_open_audio(app); /* after the first frame, since a sound server can be slow to answer */
    return (Loop){app, .frame_start = now()};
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
}

void loop_rest(const Loop *loop)
{
    const App *app = loop->app;
    bool busy = app->shell->ui->moving || rasteriser_busy(app->shell->ui->canvas->rasteriser);
    double left = loop->frame_start + TICK_SECONDS - now();
    /* With vsync, presenting has already used the frame's time. */
    bool synced = loop->presented && !app->shell->ui->canvas->painter.keeps_pixels &&
                  left < TICK_SECONDS * 0.75;

    if (!busy || !is_visible(app)) {
        SDL_WaitEventTimeout(NULL, (int)(MAX_LAG_SECONDS * 1000));
    } else if (left > 0 && !synced) {
        SDL_Delay((Uint32)(left * 1000));
    }
}

void loop_run(App *app)
{
    for (Loop loop = loop_start(app); !app->shell->quit; loop_rest(&loop)) {
        loop_frame(&loop);
    }
}
