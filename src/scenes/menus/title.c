/* The title screen. */
#include "src/scenes/scenes.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/board.h"
#include "ui/widgets/widgets.h"

enum { CONTINUE = 1, QUICK_GAME, NEW_GAME, RULES, SETTINGS, LANGUAGE, QUIT };

#define CARD_SECONDS 6.0F

typedef struct {
    Session *saved;
    float time;
} Title;

static void enter(App *app, void *state)
{
    Title *title = state;
    bool in_hand = app->session && app->keeps_game && !session_finished_record(app->session);

    app->demo.on = false;
    if (in_hand) { /* it may be newer than the file, if that could not be written */
        app_save_game(app);
        title->saved = app->session;
        app->session = NULL;
    } else {
        title->saved = games_load_saved(app);
    }
    title->time = CARD_SECONDS / 2;
}

static void leave(App *app, void *state)
{
    (void)app;
    session_close(((Title *)state)->saved);
}

static void start_quick_game(App *app)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal"), seat_info("normal")};
    Setup setup = setup_default(SDL_arraysize(seats), MIN_DAYS, games_new_seed(app));

    rng_shuffle(&app->dice, setup.leaders, MAX_PLAYERS);
    games_start(app, &setup, seats, true);
}

static void input(App *app, void *state, const Intent *intent)
{
    Title *title = state;
    Session *saved = title->saved;

    switch (intent->spot) {
    case CONTINUE:
        title->saved = NULL;
        games_resume(app, saved, true);
        break;
    case QUICK_GAME:
        start_quick_game(app);
        break;
    case NEW_GAME:
        scene_push(app, &SETUP_SCENE);
        break;
    case RULES:
        scene_push(app, &REFERENCE_SCENE);
        break;
    case SETTINGS:
        scene_push(app, &SETTINGS_SCENE);
        break;
    case LANGUAGE:
        app_step_setting(app, SETTING_LANGUAGE, 1);
        break;
    case QUIT:
        app->quit = true;
        break;
    default:
        break;
    }
}

static void update(App *app, void *state, float seconds)
{
    ((Title *)state)->time += app->ui->reduced_motion ? 0 : seconds;
}

/* One trait card after another takes one job after another: the game's idea, without a word. */
static void draw_parade(App *app, const Title *title, Rect place)
{
    Ui *ui = app->ui;
    float time = title->time + (ui->frozen ? 0 : app->blend * TICK_SECONDS);
    int turn = (int)(time / CARD_SECONDS);
    float slide = ui->reduced_motion ? 1 : part_of(fmodf(time, CARD_SECONDS), 0.5F, 1.4F);
    ScoundrelCard cards[2];

    for (int i = 0; i < 2; i++) {
        Scoundrel scoundrel = {(1 + (turn + i) * 7) % app->deck->trait_count,
                               (16 + (turn + i) * 13) % app->deck->job_count};
        cards[i] = scoundrel_card(app->deck, scoundrel);
    }
    draw_glow(ui->canvas, rect_inset(place, 4, 4), 20, 28, 0x000000C0);
    draw_large_card(ui, cards[0], place, (ui->canvas->screen.w - place.x) * (1 - ease(slide)));
    prepare_large_card(ui, cards[1], place);
    ui->moving |= !ui->reduced_motion;
}

static void draw(App *app, void *state)
{
    const Title *title = state;
    Ui *ui = app->ui;
    Rect stage = draw_set(ui, "scenes/title"), row = rect_in(stage, 190, 470, 440, 76);
    const char *replaces = title->saved ? say(ui, "title.replaces") : "";

    draw_picture(ui->canvas, format(ui, "scenes/logo-%s", language_code(ui->language)),
                 rect_in(stage, 30, 40, 810, 360));
    draw_text(ui, rect_in(stage, 70, 392, 680, 44), say(ui, "title.tagline"), .size = 32,
              .colour = WHITE, .outlined = true);
    draw_parade(app, title, rect_in(stage, 1500, 540, 360, 504));
    button(ui, CONTINUE, row, .label = say(ui, "menu.continue"), .size = 34, .primary = true,
           .why = title->saved ? NULL : say(ui, "title.no_save"));
    if (button(ui, QUICK_GAME, rect_moved(row, 0, 90), .label = say(ui, "title.quick"), .size = 34,
               .primary = !title->saved)) {
        ui->hint = (Hint){rect_moved(row, 450, 190), say(ui, "title.quick.hint", replaces)};
    }
    button(ui, NEW_GAME, rect_moved(row, 0, 180), .label = say(ui, "title.new"), .size = 34);
    button(ui, RULES, rect_in(row, 0, 280, 214, 64), .label = say(ui, "menu.rules"));
    button(ui, SETTINGS, rect_in(row, 226, 280, 214, 64), .label = say(ui, "menu.settings"));
    button(ui, LANGUAGE, rect_in(row, 0, 356, 214, 64), .label = say(ui, "menu.other_language"));
    button(ui, QUIT, rect_in(row, 226, 356, 214, 64), .label = say(ui, "menu.quit"));
    prepare_town(ui);
}

const Scene TITLE_SCENE = {.state_size = sizeof(Title),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw,
                           .leave = leave};
