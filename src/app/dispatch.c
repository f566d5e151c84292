/* From SDL's events to Intents, and on to the top scene. */
#include "src/app/app.h"
#include "src/scenes/scenes.h"
#include "src/shell/typing.h"

static void move_focus(Shell *shell, const Intent *intent)
{
    Hotspots *hotspots = &shell->ui->hotspots;
    HotspotId before = hotspots->hot;
    Action action = intent->action;

    if (intent->by_pointer) {
        hotspots_point(hotspots, canvas_from_window(shell->ui->canvas, intent->x, intent->y));
    } else if (action <= ACTION_RIGHT) {
        hotspots_step(hotspots, (action == ACTION_RIGHT) - (action == ACTION_LEFT),
                      (action == ACTION_DOWN) - (action == ACTION_UP));
    } else if (action == ACTION_LOOK || action == ACTION_CONFIRM) {
        hotspots->looking ^= action == ACTION_LOOK;
        hotspots->by_pointer = false;
    }
    const Hotspot *hotspot = hotspots_find(hotspots, hotspots->hot);

    if (hotspots->hot != before && hotspot && hotspot->role != ROLE_INFO) {
        shell_sound(shell, SOUND_HOVER);
    }
}

static HotspotId chosen_hotspot(Shell *shell)
{
    const Hotspot *hotspot = hotspots_find(&shell->ui->hotspots, shell->ui->hotspots.hot);

    if (!hotspot || hotspot->role == ROLE_INFO) {
        return NO_HOTSPOT;
    }
    shell_sound(shell, hotspot->role == ROLE_BARRED ? SOUND_REFUSE : SOUND_CLICK);
    return hotspot->role == ROLE_BARRED ? NO_HOTSPOT : hotspot->id;
}

/* What works on every screen. */
static bool handle_anywhere(Shell *shell, Action action)
{
    switch (action) {
    case ACTION_LANGUAGE:
        shell_step_setting(shell, SETTING_LANGUAGE, 1);
        return true;
    case ACTION_FULLSCREEN:
        shell_step_setting(shell, SETTING_FULLSCREEN, 1);
        return true;
    case ACTION_MUTE:
        shell_step_setting(shell, SETTING_MUTE, 1);
        return true;
    case ACTION_QUIT:
        shell->quit = true;
        return true;
    case ACTION_HELP:
        if (scene_is_top(shell, &REFERENCE_SCENE)) {
            scene_pop(shell);
        } else {
            scene_push(shell, &REFERENCE_SCENE);
        }
        shell_sound(shell, SOUND_PAGE);
        return true;
    default:
        return false;
    }
}

void app_watch_choice(App *app, bool moved)
{
    Shell *shell = app->shell;
    const Hotspot *hot = hotspots_find(&shell->ui->hotspots, shell->ui->hotspots.hot);
    bool open =
        hot && (hot->role == ROLE_CHOICE || hot->role == ROLE_ASIDE) && !scene_is_busy(shell);

    presses_watch(&shell->devices.presses, open ? hot->id : NO_HOTSPOT, moved, app->ticks);
}

void app_handle_intent(App *app, Intent intent)
{
    Shell *shell = app->shell;
    OpenScene *top = shell->scenes.top;

    shell->demo.idle = 0;
    app_note_presence(app);

    HotspotId before = shell->ui->hotspots.hot;

    move_focus(shell, &intent);
    if (shell->ui->hotspots.hot != before) {
        app_watch_choice(app, true);
    }
    if (intent.action == ACTION_CONFIRM) {
        intent.only_hurries |= scene_is_busy(shell);
        intent.hotspot = intent.only_hurries ? NO_HOTSPOT : chosen_hotspot(shell);
    } else if (intent.action == ACTION_BACK) {
        shell_sound(shell, SOUND_BACK);
    }
    if (typing_on_board(shell)) {
        letter_board_translate(&shell->devices.letters, &intent);
    }
    if (!handle_anywhere(shell, intent.action) && top->scene->input) {
        top->scene->input(shell, top->state, &intent);
    }
    app_settle(app);
    /* The next intent must meet the hotspots that this one left. */
    if (intent.action != ACTION_POINT) {
        app_draw(app);
    }
}

/* Only a game has anything to hurry, and in a demo any press would take a seat. */
bool app_admits(App *app, Run *run, Intent *intent)
{
    Shell *shell = app->shell;

    return presses_admit(&shell->devices.presses, run, intent, &shell->ui->hotspots, app->ticks) &&
           (!intent->only_hurries || (scene_lets_game_run(shell) && !demo_runs_itself(shell)));
}

/* A game waits for a pad that was in use. */
static void pad_unplugged(Shell *shell, int pad)
{
    if (shell->devices.pad_in_use == pad) {
        shell->devices.pad_in_use = NO_PAD;
    }
    if (!scene_state(shell, &TABLE_SCENE) || !couch_pad_seats(shell, pad)) {
        couch_forget_pad(shell, pad);
    } else if (!scene_is_top(shell, &PADS_SCENE)) {
        scene_push(shell, &PADS_SCENE);
    }
}

void app_handle_pad(App *app, PadNews news)
{
    Shell *shell = app->shell;
    OpenScene *top = shell->scenes.top;
    Intent intent = {.action = news.action,
                     .seats = EVERYONE,
                     .source = 1 + news.action,
                     .of_confirm = news.of_confirm};

    if (news.kind == PAD_UNPLUGGED) {
        pad_unplugged(shell, news.pad);
    } else if (news.kind == PAD_UNKNOWN && shell->devices.pads.bad_mappings.text[0]) {
        toast_trouble(&shell->toast, "toast.unreadable", &shell->devices.pads.bad_mappings);
    } else if (news.kind == PAD_UNKNOWN) {
        toast_advice(&shell->toast, "pads.unknown", news.name ? news.name : "?");
    }
    if (news.kind != PAD_ACTED ||
        !app_admits(app, &shell->devices.presses.pads[news.pad], &intent)) {
        return;
    }
    shell->devices.pad_in_use = news.pad;
    shell->devices.by_touch = false;
    shell->demo.idle = 0;
    app_note_presence(app);
    if (!top->scene->hear_pad || top->scene->hear_pad(shell, top->state, news, &intent)) {
        app_handle_intent(app, intent);
    } else {
        app_settle(app);
        app_draw(app);
    }
}

static void hear_window(App *app, SDL_WindowEventID what)
{
    painter_forget(&app->shell->ui->canvas->painter);
    window_note_change(&app->window_memory);
    if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
        app_note_presence(app);
    }
}

void app_handle_event(App *app, const SDL_Event *event)
{
    Shell *shell = app->shell;
    Devices *devices = &shell->devices;
    Intent intent;

    if (event->type == SDL_QUIT) {
        shell->quit = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_forget(shell->ui->canvas);
    } else if (event->type == SDL_KEYMAPCHANGED) {
        keymap_place(&shell->settings.keymap, SDL_GetKeyFromScancode);
    } else if (event->type == SDL_WINDOWEVENT) {
        hear_window(app, event->window.event);
    }
    audio_hear(shell->ui->audio, event);
    if (app->window) {
        app_handle_touch(app, event);
    }
    if (keyboard_mouse_intent(&shell->settings.keymap, devices->key_mode, event, &intent) &&
        app_admits(app, &devices->presses.keyboard_mouse, &intent)) {
        bool by_hand = intent.action != ACTION_RELEASE && intent.action != ACTION_COMPOSE;

        devices->pad_in_use = by_hand ? NO_PAD : devices->pad_in_use;
        devices->by_touch &= !by_hand;
        app_handle_intent(app, intent);
    }
    if (event->type == SDL_TEXTEDITING_EXT) {
        SDL_free(event->editExt.text);
    }
    app_handle_pad(app, pads_event(&devices->pads, event));
}
