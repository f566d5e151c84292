/* What the loop does each time round: a tick, the phones, a frame. */
#include "src/app/app.h"

#include "src/client/progress.h"
#include "src/scenes/demo.h"
#include "src/scenes/scenes.h"
#include "src/shell/typing.h"
#include "src/store/cosmetics.h"
#include "ui/widgets/widgets.h"

/* In game seconds. A fast demo takes several steps in a tick. */
#define LONGEST_STEP 0.1F

void app_deal(App *app, const Setup *setup, const SeatInfo seats[], GameKind kind)
{
    scene_pop_all(app->shell);
    host_deal(app->host, setup, seats, kind);
    games_show_deal(app->shell);
    app_settle(app);
}

void app_resume(App *app, Session *session, GameKind kind)
{
    scene_pop_all(app->shell);
    host_resume(app->host, session, kind);
    games_show_table(app->shell);
    app_settle(app);
}

static uint32_t aids_on(const Shell *shell)
{
    return shell_setting(shell, SETTING_AID_SLOTS) << AID_SLOTS |
           shell_setting(shell, SETTING_AID_ODDS) << AID_SAFES |
           shell_setting(shell, SETTING_AID_CARDS) << AID_CARDS |
           shell_setting(shell, SETTING_AID_HINT) << AID_HINT;
}

static void set_pace(App *app)
{
    const Shell *shell = app->shell;

    app->host->aids = aids_on(shell);
    app->host->clock.pace = (Pace){shell_speed(shell), shell_setting(shell, SETTING_TIMER),
                                   .paused = !scene_lets_game_run(shell),
                                   .synchronous = shell->ui->canvas->synchronous};
}

static void report_trouble(App *app)
{
    Toast *toast = &app->shell->toast;
    Error error;

    if (store_take_damage(&app->store, &error)) {
        toast_trouble(toast, "toast.unreadable", &error);
    }
    if (store_take_failure(&app->store, &error)) {
        toast_trouble(toast, "toast.not_saving", &error);
    }
    if (app->assets.problem[0] && app->window) {
        error_set(&error, "%s", app->assets.problem);
        toast_trouble(toast, "toast.asset", &error);
        app->assets.problem[0] = '\0';
    }
}

/* It waits for whoever is typing. */
static void put_petition(Shell *shell)
{
    if (room_petition(shell->room).kind != PETITION_NONE && shell->devices.key_mode == KEYS_ACT &&
        !scene_state(shell, &PETITION_SCENE)) {
        scene_push(shell, &PETITION_SCENE);
    }
}

/* Each person's suit has the back that they have chosen. */
static void dress_cards(App *app)
{
    Shell *shell = app->shell;

    if (app->dressed_game == app->host->game_number) {
        return;
    }
    Seating seating = client_seating(shell->room);

    app->dressed_game = app->host->game_number;
    memset((void *)shell->ui->card_backs, 0, sizeof shell->ui->card_backs);
    for (Seat seat = 0; seat < seating.count; seat++) {
        shell->ui->card_backs[seating.leaders[seat]] = cosmetic_picture(
            cosmetic_in_use(room_seat_profile(shell->room, seat), COSMETIC_CARD_BACK));
    }
}

void app_settle(App *app)
{
    dress_cards(app);
    put_petition(app->shell);
    scene_tell_of_change(app->shell);
    set_pace(app);
    host_save(app->host);
    report_trouble(app);
}

static void step(App *app, float seconds)
{
    OpenScene *top = app->shell->scenes.top;

    if (top->scene->update) {
        top->scene->update(app->shell, top->state, seconds);
    }
    set_pace(app);
    host_update(app->host, seconds);
}

static void open_pads(App *app)
{
    Pads *pads = &app->shell->devices.pads;
    StorePath mappings = store_path(&app->store, PAD_MAPPINGS_FILE);

    pads_open(pads, store_has(&app->store, PAD_MAPPINGS_FILE) ? mappings.text : NULL);
    if (pads->bad_mappings.text[0]) {
        toast_trouble(&app->shell->toast, "toast.unreadable", &pads->bad_mappings);
    }
}

void app_tick(App *app)
{
    Shell *shell = app->shell;
    Pads *pads = &shell->devices.pads;
    int steps = (int)ceilf(TICK_SECONDS * shell_speed(shell) / LONGEST_STEP);

    if (app->window && !pads->opened) { /* not before the first frame: it can be slow */
        open_pads(app);
    }
    app_handle_pad(app, pads_update(pads, TICK_SECONDS));
    demo_tick(shell);
    scene_sweep(shell);
    scene_tell_of_change(shell);
    app->ticks++;
    toast_update(&shell->toast, TICK_SECONDS);
    window_tick(&app->window_memory, app->window);
    audio_want_music(shell->ui->audio, shell->scenes.top->scene->music);
    for (int i = 0; i < steps && !shell->quit; i++) {
        step(app, TICK_SECONDS / steps);
    }
    app_follow_presence(app);
    app_settle(app);
}

void app_serve_phones(App *app)
{
    Shell *shell = app->shell;

    if (!phones_invitation(shell->phones)) {
        return;
    }
    SeatSet before = client_seating(shell->room).phones;

    set_pace(app);
    phones_update(shell->phones);
    if (client_seating(shell->room).phones & ~before) {
        app_note_presence(app);
        shell_sound(shell, SOUND_HIRE);
    }
    app_settle(app);
}

static void draw_once(App *app)
{
    Shell *shell = app->shell;
    Ui *ui = shell->ui;

    ui_begin(ui, shell_setting(shell, SETTING_MARGIN) / 100.0F);
    ui->seconds = (app->ticks + (double)shell->blend) * TICK_SECONDS;
    scene_draw(shell);
    if (typing_on_board(shell)) {
        letter_board_draw(&shell->devices.letters, ui);
    }
    for (int i = 0; i < MAX_PADS; i++) {
        ui->moving |= shell->devices.pads.pads[i].repeating;
    }
    if (ui->tooltip.text) {
        draw_tip(ui, ui->tooltip.anchor, NULL, ui->tooltip.text, NULL);
    }
    toast_draw(&shell->toast, ui);
}

void app_draw(App *app)
{
    draw_once(app);
    if (hotspots_settle(&app->shell->ui->hotspots)) {
        draw_once(app);
    }
    app_watch_choice(app, false);
}
