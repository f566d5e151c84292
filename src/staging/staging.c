#include "src/staging/staging.h"

#include "src/staging/script.h"

static const Staging *staging_at(int index)
{
    static const Staging *const lists[] = {TABLE_STAGINGS, GUIDE_STAGINGS,  MANUAL_STAGINGS,
                                           AIDS_STAGINGS,  ENDING_STAGINGS, GALLERY_STAGINGS};

    for (size_t list = 0; list < SDL_arraysize(lists); list++) {
        for (const Staging *staging = lists[list]; staging->name; staging++) {
            if (index-- == 0) {
                return staging;
            }
        }
    }
    return NULL;
}

const char *staged_name(int index)
{
    return staging_at(index) ? staging_at(index)->name : NULL;
}

static bool stage(App *app, const Staging *staging, Cast cast)
{
    if (staging->moment && !script_play_until(app, cast, staging->moment)) {
        return false;
    }
    if (staging->opens) {
        scene_push(app, staging->opens);
    }
    if (staging->turns_to && !staging->turns_to(app, staging->page)) {
        return false;
    }
    return !staging->then || staging->then(app);
}

bool stage_scene(App *app, const char *name, const Setup *setup, const SeatInfo seats[],
                 Error *error)
{
    const Staging *staging = staging_at(0);

    for (int i = 1; staging && strcmp(staging->name, name) != 0; i++) {
        staging = staging_at(i);
    }
    if (!staging) {
        return error_set(error, "there is no scene called \"%s\"; --scene list names them", name);
    }
    app->dice.state = setup->seed;
    spots_point(&app->ui->spots, (Point){-1, -1});
    scene_switch(app, &TITLE_SCENE);
    return stage(app, staging, (Cast){*setup, seats}) ||
           error_set(error, "the scene \"%s\" does not come up with these players and cards", name);
}
