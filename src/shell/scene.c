#include "src/shell/shell.h"
#include "src/shell/typing.h"
#include "ui/base/memory.h"

/* Until the next frame is drawn, there is nothing to choose. */
static void reset_input(Shell *shell, HotspotId hot)
{
    shell->ui->hotspots.count = 0;
    shell->ui->hotspots.hot = hot;
    shell->ui->hotspots.looking = false;
    typing_stop(shell);
}

void *scene_push(Shell *shell, const Scene *scene)
{
    OpenScene *open = allocate(sizeof *open), *under = shell->scenes.top;

    if (under) {
        under->hot = shell->ui->hotspots.hot;
        if (under->scene->input) { /* it will not hear a held button come up */
            under->scene->input(shell, under->state,
                                &(Intent){.action = ACTION_RELEASE, .seats = EVERYONE});
        }
    }
    *open = (OpenScene){scene, allocate(scene->state_size + 1), NO_HOTSPOT, under};
    shell->scenes.top = open;
    reset_input(shell, NO_HOTSPOT);
    if (scene->enter) {
        scene->enter(shell, open->state);
    }
    return open->state;
}

void scene_pop(Shell *shell)
{
    OpenScene *open = shell->scenes.top;

    if (open->scene->leave) {
        open->scene->leave(shell, open->state);
    }
    shell->scenes.top = open->under;
    open->under = shell->scenes.closed;
    shell->scenes.closed = open;
    reset_input(shell, shell->scenes.top ? shell->scenes.top->hot : NO_HOTSPOT);
}

void scene_pop_all(Shell *shell)
{
    while (shell->scenes.top) {
        scene_pop(shell);
    }
}

void *scene_switch(Shell *shell, const Scene *scene)
{
    scene_pop_all(shell);
    return scene_push(shell, scene);
}

void scene_sweep(Shell *shell)
{
    while (shell->scenes.closed) {
        OpenScene *closed = shell->scenes.closed;
        shell->scenes.closed = closed->under;
        free(closed->state);
        free(closed);
    }
}

bool scene_is_top(const Shell *shell, const Scene *scene)
{
    return shell->scenes.top && shell->scenes.top->scene == scene;
}

void *scene_state(const Shell *shell, const Scene *scene)
{
    for (const OpenScene *open = shell->scenes.top; open; open = open->under) {
        if (open->scene == scene) {
            return open->state;
        }
    }
    return NULL;
}

bool scene_lets_game_run(const Shell *shell)
{
    return shell->scenes.top && shell->scenes.top->scene->runs_game;
}

bool scene_is_busy(const Shell *shell)
{
    const OpenScene *top = shell->scenes.top;

    return top->scene->is_busy && top->scene->is_busy(shell, top->state);
}

void scene_tell_of_change(Shell *shell)
{
    for (const OpenScene *open = shell->scenes.top; open; open = open->under) {
        if (open->scene->notice) {
            open->scene->notice(shell, open->state);
        }
    }
}

void scene_draw(Shell *shell)
{
    Ui *ui = shell->ui;
    const OpenScene *top = shell->scenes.top, *base = top;

    while (base->scene->overlay && base->under) {
        base = base->under;
    }
    if (base != top) { /* the backdrop stands still, with nothing in it hot */
        HotspotId hot = ui->hotspots.hot;
        ui->hotspots.hot = -1;
        ui->frozen = true;
        base->scene->draw(shell, base->state);
        ui->frozen = ui->moving = false;
        ui->hotspots.hot = hot;
        ui->hotspots.count = 0;
    }
    top->scene->draw(shell, top->state);
}
