#include "src/scenarios/camera.h"

#include <SDL_image.h>

#include "src/platform/platform.h"
#include "src/scenarios/script.h"

enum { FILM_TICKS = 4 };

static bool save_frame(App *app, const char *path, Error *error)
{
    app_draw(app);

    SDL_Surface *frame = painter_capture(&app->shell->ui->canvas->painter);
    bool saved = frame && IMG_SavePNG(frame, path) == 0;
    SDL_FreeSurface(frame);
    if (app->assets.problem[0]) {
        return error_set(error, "%s", app->assets.problem);
    }
    return saved || error_set(error, "cannot save %s: %s", path, SDL_GetError());
}

bool camera_photograph(App *app, const char *path, int frames, Error *error)
{
    const char *extension = strrchr(platform_file_name(path), '.');
    int stem = extension ? (int)(extension - path) : (int)strlen(path);
    bool saved = frames > 0 || save_frame(app, path, error);

    for (int frame = 0; saved && frame < frames; frame++) {
        char numbered[ASSET_PATH_MAX];
        snprintf(numbered, sizeof numbered, "%.*s-%03d.png", stem, path, frame);
        saved = save_frame(app, numbered, error);
        script_wait(app, FILM_TICKS * TICK_SECONDS);
    }
    return saved;
}
