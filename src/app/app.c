/* One turn of the program's wheel: an event, a tick, a frame. */
#include "src/app/app.h"

#include "src/game/keeping.h"
#include "src/scenes/scenes.h"
#include "src/scenes/table/guide/guide.h"
#include "src/seats/couch.h"
#include "ui/widgets/widgets.h"

enum { NOTICE_SECONDS = 4, TOAST_SECONDS = 10 };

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

void app_notice(App *app, const char *key, const char *blank)
{
    app->toast = (Toast){.seconds_left = NOTICE_SECONDS};
    SDL_strlcpy(app->toast.key, key, sizeof app->toast.key);
    SDL_utf8strlcpy(app->toast.cause.text, blank, sizeof app->toast.cause.text);
}

void app_toast(App *app, const char *key, const char *cause)
{
    if (strcmp(app->toast.cause.text, cause) != 0) { /* the terminal hears of each cause once */
        fprintf(stderr, "scoundrels: %s\n", cause);
    }
    app_notice(app, key, cause);
    app->toast.seconds_left = TOAST_SECONDS;
    app->toast.trouble = true;
}

static bool types_by_pad(const App *app)
{
    return app->key_mode == KEYS_TYPE && app->pad_in_use != NO_PAD;
}

void app_start_typing(App *app, Rect field)
{
    SDL_Rect place = canvas_to_window(app->ui->canvas, field);

    app->key_mode = KEYS_TYPE;
    app->letters = (LetterBoard){field, app->ui->spots.hot};
    if (app->window) {
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    }
}

void app_stop_typing(App *app)
{
    if (types_by_pad(app)) {
        app->ui->spots.hot = app->letters.from;
    }
    app->key_mode = KEYS_ACT;
    if (app->window) { /* or an input method would swallow the doubt keys */
        SDL_StopTextInput();
    }
}

const char *app_key_label(App *app, Action action)
{
    const Pad *pad = couch_pad_for(app, action);
    const char *button = pad ? pad_label(pad, SDL_min(action, ACTION_DOUBT)) : NULL;
    const char *name = keymap_key_name(&app->settings.keymap, action);

    return button ? button : app_key_name(app, name);
}

const char *app_key_name(App *app, const char *name)
{
    const char *local =
        phrases_find(app->ui->phrases, app->ui->language, format(app->ui, "key.%s", name));

    return local ? local : format(app->ui, "%s", name);
}

float app_speed(const App *app)
{
    return demo_runs_itself(app) ? app->demo.speed : app_setting(app, SETTING_SPEED) / 100.0F;
}

void app_save_game(App *app)
{
    if (!app->session || !app->keeps_game || app->saved == session_revision(app->session)) {
        return;
    }
    bool has_moved = app->saved != 0;
    app->saved = session_revision(app->session);
    if (app->store.writable) {
        store_write(&app->store, AUTOSAVE, session_to_text(app->session));
    }
    if (has_moved && session_finished_record(app->session)) {
        after_game(app);
    }
}

static void move_focus(App *app, const Intent *intent)
{
    Spots *spots = &app->ui->spots;
    SpotId before = spots->hot;
    Action action = intent->action;

    if (intent->by_pointer) {
        spots_point(spots, canvas_from_window(app->ui->canvas, intent->x, intent->y));
    } else if (action <= ACTION_RIGHT) {
        spots_step(spots, (action == ACTION_RIGHT) - (action == ACTION_LEFT),
                   (action == ACTION_DOWN) - (action == ACTION_UP));
    } else if (action == ACTION_LOOK || action == ACTION_CONFIRM) {
        spots->looking ^= action == ACTION_LOOK;
        spots->by_pointer = false;
    }
    const Spot *spot = spots_find(spots, spots->hot);
    if (spots->hot != before && spot && spot->role != ROLE_INFO) {
        app_sound(app, SOUND_HOVER);
    }
}

static SpotId chosen_spot(App *app)
{
    const Spot *spot = spots_find(&app->ui->spots, app->ui->spots.hot);

    if (!spot || spot->role == ROLE_INFO) {
        return NO_SPOT;
    }
    app_sound(app, spot->role == ROLE_BARRED ? SOUND_REFUSE : SOUND_CLICK);
    return spot->role == ROLE_BARRED ? NO_SPOT : spot->id;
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
        intent.spot = chosen_spot(app);
    } else if (intent.action == ACTION_BACK) {
        app_sound(app, SOUND_BACK);
    }
    if (types_by_pad(app)) {
        letter_board_translate(&app->letters, &intent);
    }
    if (!handle_anywhere(app, intent.action) && top->scene->input) {
        top->scene->input(app, top->state, &intent);
    }
    app_save_game(app);
    if (intent.action !=
        ACTION_POINT) { /* the next intent must meet the spots that this one left */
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
    if (desk_intent(&app->settings.keymap, app->key_mode, event, &intent)) {
        app->pad_in_use = intent.action == ACTION_RELEASE ? app->pad_in_use : NO_PAD;
        app_handle_intent(app, intent);
    }
    couch_hear(app, pads_event(&app->pads, event));
}

static void report_trouble(App *app)
{
    Error error;

    if (store_take_failure(&app->store, &error)) {
        app_toast(app, "toast.not_saving", error.text);
    }
    if (app->assets.problem[0]) {
        app_toast(app, "toast.asset", app->assets.problem);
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
    app->toast.seconds_left = fmaxf(app->toast.seconds_left - TICK_SECONDS, 0);
    audio_want_music(app->ui->audio, top->scene->music);
    if (top->scene->update) {
        top->scene->update(app, top->state, TICK_SECONDS);
    }
    app_save_game(app);
    report_trouble(app);
}

static void draw_toast(App *app)
{
    Ui *ui = app->ui;
    const char *text = say(ui, app->toast.key, app->toast.cause.text);
    TextStyle style = {.size = app->toast.trouble ? 24 : 30,
                       .colour = app->toast.trouble ? CORAL : GOLD};
    Rect panel = {ui->canvas->screen.w / 2 - 520, 84, 1040,
                  typeset_height(&ui->type, 1000, text, style) + 36};

    draw_panel(ui, panel);
    typeset_paragraph(&ui->type, rect_inset(panel, 20, 16), text, style);
}

static void draw_once(App *app)
{
    Ui *ui = app->ui;

    ui_begin(ui, app_setting(app, SETTING_MARGIN) / 100.0F);
    ui->seconds = (app->ticks + (double)app->blend) * TICK_SECONDS;
    scene_draw(app);
    if (types_by_pad(app)) {
        letter_board_draw(&app->letters, ui);
    }
    for (int i = 0; i < MAX_PADS; i++) {
        ui->moving |= app->pads.pads[i].repeating;
    }
    if (ui->hint.text) {
        draw_tip(ui, ui->hint.anchor, NULL, ui->hint.text, NULL);
    }
    if (app->toast.seconds_left > 0) {
        draw_toast(app);
    }
}

void app_draw(App *app)
{
    draw_once(app);
    if (spots_settle(&app->ui->spots)) {
        draw_once(app);
    }
}
