/* Whether anybody is there. The desktop cannot tell: it sees no pad, phone or spectator. */
#include "src/app/app.h"
#include "src/scenes/scenes.h"

/* How long it takes, with no input and no move, to suppose that everybody has left. */
#define PAUSED_SECONDS 60
#define IDLE_SECONDS 600

#define PAUSED_LOUDNESS 0.5F

bool app_is_visible(const App *app)
{
    return app->window &&
           !(SDL_GetWindowFlags(app->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

void app_note_presence(App *app)
{
    app->presence.last_sign = app->ticks;
}

static bool is_attended(App *app)
{
    Presence *presence = &app->presence;
    int events = client_progress(app->shell->room).events;
    bool paused = scene_is_top(app->shell, &PAUSE_SCENE);

    if (events != presence->events) {
        presence->events = events;
        app_note_presence(app);
    }
    return (app->ticks - presence->last_sign) * TICK_SECONDS <
           (paused ? PAUSED_SECONDS : IDLE_SECONDS);
}

void app_follow_presence(App *app)
{
    bool watched = is_attended(app) && (!app->window || app_is_visible(app));
    /* Only the pause menu itself is quieter, so that Settings plays the volume that it sets. */
    float loudness = scene_is_top(app->shell, &PAUSE_SCENE) ? PAUSED_LOUDNESS : 1;

    audio_update(app->shell->ui->audio, watched ? loudness : 0);
    if (app->window) {
        (watched ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
}
