/* One turn of the program's wheel: an event, a tick, a frame. */
#include "src/app/app.h"

#include "src/app/typing.h"
#include "src/game/keeping.h"
#include "src/scenes/scenes.h"
#include "src/seats/couch.h"
#include "ui/widgets/widgets.h"

void app_apply_settings(App *app)
{
    Ui *ui = app->ui;
    float loudness = app_setting(app, SETTING_MUTE) ? 0 : 0.01F;

    ui->language = app_setting(app, SETTING_LANGUAGE);
    ui->reduced_motion = app_setting(app, SETTING_REDUCED_MOTION);
    audio_set_volumes(ui->audio, app_setting(app, SETTING_MUSIC) * loudness,
                      app_setting(app, SETTING_EFFECTS) * loudness);
    if (app->window) {
        SDL_SetWindowTitle(app->window, say(ui, "title"));
        SDL_SetWindowFullscreen(
            app->window, app_setting(app, SETTING_FULLSCREEN) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void app_step_setting(App *app, Setting setting, int direction)
{
    settings_step(&app->settings, setting, direction);
    app_apply_settings(app);
    settings_save(&app->settings, &app->store);
}

void app_read(App *app, const char *name, StoreParser parse, void *into)
{
    Error error;

    if (!store_read(&app->store, name, parse, into, &error)) {
        toast_trouble(&app->toast, "toast.unreadable", &error);
    }
}

const Deck *app_deck(const App *app)
{
    return app->session ? session_deck(app->session) : app->deck;
}

float app_speed(const App *app)
{
    return demo_runs_itself(app) ? app->demo.speed : app_setting(app, SETTING_SPEED) / 100.0F;
}

static void move_focus(App *app, const Intent *intent)
{
    Hotspots *hotspots = &app->ui->hotspots;
    HotspotId before = hotspots->hot;
    Action action = intent->action;

    if (intent->by_pointer) {
        hotspots_point(hotspots, canvas_from_window(app->ui->canvas, intent->x, intent->y));
    } else if (action <= ACTION_RIGHT) {
        hotspots_step(hotspots, (action == ACTION_RIGHT) - (action == ACTION_LEFT),
                      (action == ACTION_DOWN) - (action == ACTION_UP));
    } else if (action == ACTION_LOOK || action == ACTION_CONFIRM) {
        hotspots->looking ^= action == ACTION_LOOK;
        hotspots->by_pointer = false;
    }
    const Hotspot *hotspot = hotspots_find(hotspots, hotspots->hot);
    if (hotspots->hot != before && hotspot && hotspot->role != ROLE_INFO) {
        app_sound(app, SOUND_HOVER);
    }
}

static HotspotId chosen_hotspot(App *app)
{
    const Hotspot *hotspot = hotspots_find(&app->ui->hotspots, app->ui->hotspots.hot);

    if (!hotspot || hotspot->role == ROLE_INFO) {
        return NO_HOTSPOT;
    }
    app_sound(app, hotspot->role == ROLE_BARRED ? SOUND_REFUSE : SOUND_CLICK);
    return hotspot->role == ROLE_BARRED ? NO_HOTSPOT : hotspot->id;
}

/* What works on every screen. */
static bool handle_anywhere(App *app, Action action)
{
    switch (action) {
    case ACTION_LANGUAGE:
        app_step_setting(app, SETTING_LANGUAGE, 1);
        return true;
    case ACTION_FULLSCREEN:
        app_step_setting(app, SETTING_FULLSCREEN, 1);
        return true;
    case ACTION_MUTE:
        app_step_setting(app, SETTING_MUTE, 1);
        return true;
    case ACTION_HELP:
        if (scene_is_top(app, &REFERENCE_SCENE)) {
            scene_pop(app);
        } else {
            scene_push(app, &REFERENCE_SCENE);
        }
        app_sound(app, SOUND_PAGE);
        return true;
    default:
        return false;
    }
}

void app_handle_intent(App *app, Intent intent)
{
    OpenScene *top = app->scenes.top;

    app->demo.idle = 0;
    move_focus(app, &intent);
    if (intent.action == ACTION_CONFIRM) {
        intent.hotspot = chosen_hotspot(app);
    } else if (intent.action == ACTION_BACK) {
        app_sound(app, SOUND_BACK);
    }
    if (typing_by_pad(app)) {
        letter_board_translate(&app->letters, &intent);
    }
    if (!handle_anywhere(app, intent.action) && top->scene->input) {
        top->scene->input(app, top->state, &intent);
    }
    keeping_save(app);
    /* The next intent must meet the hotspots that this one left. */
    if (intent.action != ACTION_POINT) {
        app_draw(app);
    }
}

void app_handle_event(App *app, const SDL_Event *event)
{
    Intent intent;

    if (event->type == SDL_QUIT) {
        app->quit = true;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_forget(app->ui->canvas);
    } else if (event->type == SDL_WINDOWEVENT) {
        painter_forget(&app->ui->canvas->painter);
    }
    if (keyboard_mouse_intent(&app->settings.keymap, app->key_mode, event, &intent)) {
        app->pad_in_use = intent.action == ACTION_RELEASE ? app->pad_in_use : NO_PAD;
        app_handle_intent(app, intent);
    }
    couch_hear(app, pads_event(&app->pads, event));
}

static void report_trouble(App *app)
{
    Error error;

    if (store_take_failure(&app->store, &error)) {
        toast_trouble(&app->toast, "toast.not_saving", &error);
    }
    if (app->assets.problem[0]) {
        error_set(&error, "%s", app->assets.problem);
        toast_trouble(&app->toast, "toast.asset", &error);
        app->assets.problem[0] = '\0';
    }
}

void app_tick(App *app)
{
    if (app->window && !app->pads.opened) { /* not before the first frame: it can be slow */
        pads_open(&app->pads);
    }
    couch_hear(app, pads_update(&app->pads, TICK_SECONDS));
    demo_tick(app);
    scene_sweep(app);

    OpenScene *top = app->scenes.top;
    app->ticks++;
    toast_update(&app->toast, TICK_SECONDS);
    audio_want_music(app->ui->audio, top->scene->music);
    if (top->scene->update) {
        top->scene->update(app, top->state, TICK_SECONDS);
    }
    keeping_save(app);
    report_trouble(app);
}

static void draw_once(App *app)
{
    Ui *ui = app->ui;

    ui_begin(ui, app_setting(app, SETTING_MARGIN) / 100.0F);
    ui->seconds = (app->ticks + (double)app->blend) * TICK_SECONDS;
    scene_draw(app);
    if (typing_by_pad(app)) {
        letter_board_draw(&app->letters, ui);
    }
    for (int i = 0; i < MAX_PADS; i++) {
        ui->moving |= app->pads.pads[i].repeating;
    }
    if (ui->hint.text) {
        draw_tip(ui, ui->hint.anchor, NULL, ui->hint.text, NULL);
    }
    toast_draw(&app->toast, ui);
}

void app_draw(App *app)
{
    draw_once(app);
    if (hotspots_settle(&app->ui->hotspots)) {
        draw_once(app);
    }
}
