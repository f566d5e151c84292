#include "src/app/app.h"
#include "src/app/typing.h"
#include "ui/base/memory.h"

/* Until the next frame is drawn, there is nothing to choose. */
static void reset_input(App *app, HotspotId hot)
{
    app->ui->hotspots.count = 0;
    app->ui->hotspots.hot = hot;
    app->ui->hotspots.looking = false;
    typing_stop(app);
}

void *scene_push(App *app, const Scene *scene)
{
    OpenScene *open = allocate(sizeof *open), *under = app->scenes.top;

    if (under) {
        under->hot = app->ui->hotspots.hot;
        if (under->scene->input) { /* it will not hear a held button come up */
            under->scene->input(app, under->state,
                                &(Intent){.action = ACTION_RELEASE, .seats = EVERYONE});
        }
    }
    *open = (OpenScene){scene, allocate(scene->state_size + 1), NO_HOTSPOT, under};
    app->scenes.top = open;
    reset_input(app, NO_HOTSPOT);
    if (scene->enter) {
        scene->enter(app, open->state);
    }
    return open->state;
}

void scene_pop(App *app)
{
    OpenScene *open = app->scenes.top;

    if (open->scene->leave) {
        open->scene->leave(app, open->state);
    }
    app->scenes.top = open->under;
    open->under = app->scenes.closed;
    app->scenes.closed = open;
    reset_input(app, app->scenes.top ? app->scenes.top->hot : NO_HOTSPOT);
}

void scene_pop_all(App *app)
{
    while (app->scenes.top) {
        scene_pop(app);
    }
}

void *scene_switch(App *app, const Scene *scene)
{
    scene_pop_all(app);
    return scene_push(app, scene);
}

void scene_sweep(App *app)
{
    while (app->scenes.closed) {
        OpenScene *closed = app->scenes.closed;
        app->scenes.closed = closed->under;
        free(closed->state);
        free(closed);
    }
}

bool scene_is_top(const App *app, const Scene *scene)
{
    return app->scenes.top && app->scenes.top->scene == scene;
}

void *scene_state(const App *app, const Scene *scene)
{
    for (const OpenScene *open = app->scenes.top; open; open = open->under) {
        if (open->scene == scene) {
            return open->state;
        }
    }
    return NULL;
}

void scene_draw(App *app)
{
    Ui *ui = app->ui;
    const OpenScene *top = app->scenes.top, *base = top;

    while (base->scene->overlay && base->under) {
        base = base->under;
    }
    if (base != top) { /* the backdrop stands still, with nothing in it hot */
        HotspotId hot = ui->hotspots.hot;
        ui->hotspots.hot = -1;
        ui->frozen = true;
        base->scene->draw(app, base->state);
        ui->frozen = ui->moving = false;
        ui->hotspots.hot = hot;
        ui->hotspots.count = 0;
    }
    top->scene->draw(app, top->state);
}
