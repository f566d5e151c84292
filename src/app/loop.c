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

/* With vsync, presenting has already used the frame's time, and there is nothing left to wait. */
static void rest(const App *app, double frame_start, bool synced)
{
    bool busy = app->ui->moving || rasteriser_busy(app->ui->canvas->rasteriser);
    double left = frame_start + TICK_SECONDS - now();

    if (!busy || !is_visible(app)) {
        SDL_WaitEventTimeout(NULL, (int)(MAX_LAG_SECONDS * 1000));
    } else if (left > 0 && !(synced && left < TICK_SECONDS * 0.75)) {
        SDL_Delay((Uint32)(left * 1000));
    }
}

static bool show_frame(App *app)
{
    if (!is_visible(app)) {
        return false;
    }
    app_draw(app);
    return painter_present(&app->ui->canvas->painter);
}

void loop_run(App *app)
{
    show_frame(app);
    app_open_audio(app); /* after the first frame, since a sound server can be slow to answer */

    for (double last = now(), lag = 0; !app->quit;) {
        double start = now();
        lag = fmin(lag + start - last, MAX_LAG_SECONDS);
        last = start;
        /* Time spent asleep passes before the input that ended the sleep. */
        while (lag >= TICK_SECONDS && !app->quit) {
            app_tick(app);
            lag -= TICK_SECONDS;
        }
        app->blend = (float)(lag / TICK_SECONDS);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            app_handle_event(app, &event);
        }
        hosting_update(app);
        bool presented = show_frame(app);
        rest(app, start, presented && !app->ui->canvas->painter.keeps_pixels);
    }
}
