/* bench-soak: a long evening in a short time. It browses the gallery, then plays 100 demo games,
 * and prints a line of JSON with the memory in use after the gallery and after each game. */
#include "src/app/loop.h"
#include "src/scenarios/script.h"
#include "src/scenes/gallery/gallery_scene.h"
#include "src/scenes/scenes.h"

enum { GAMES = 100, SPEED = 200, TICKS_A_FRAME = 10 };

static double status_megabytes(const char *field)
{
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    double kilobytes = 0;

    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, field, strlen(field)) == 0) {
            kilobytes = atof(line + strlen(field));
        }
    }
    if (status) {
        fclose(status);
    }
    return kilobytes * 1024 / 1e6;
}

static void report(int games)
{
    printf("{\"games\": %d, \"resident_mb\": %.1f, \"peak_mb\": %.1f}\n", games,
           status_megabytes("VmRSS:"), status_megabytes("VmHWM:"));
}

static void show(App *app)
{
    SDL_PumpEvents();
    loop_show(app);
}

static void show_complete(App *app)
{
    for (show(app); rasteriser_busy(app->shell->ui->canvas->rasteriser); show(app)) {
        SDL_Delay(10);
    }
}

/* Enlarges every trait and every job. */
static bool browse_gallery(App *app)
{
    bool found = true;

    scene_push(app->shell, &GALLERY_SCENE);
    for (int i = 0; i < SDL_max(app->host->deck->trait_count, app->host->deck->job_count); i++) {
        show_complete(app);
        found &=
            script_click(app,
                         HOTSPOT(GALLERY_TILE, LAYER_TRAIT, i % app->host->deck->trait_count)) &&
            script_click(app, HOTSPOT(GALLERY_TILE, LAYER_JOB, i % app->host->deck->job_count));
        script_wait(app, 1);
    }
    scene_pop(app->shell);
    return found;
}

static void play_demos(App *app)
{
    Setup setup = setup_default(MAX_PLAYERS, MIN_DAYS, 0);
    SeatInfo seats[MAX_PLAYERS];

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = bot_seat(BOT_NORMAL);
    }
    app->shell->demo = (Demo){.speed = SPEED};
    app_deal(app, &setup, seats, GAME_DEMO);
    for (int games = 1; games <= GAMES; games++) {
        for (unsigned game = app->host->game_number; app->host->game_number == game;) {
            script_wait(app, TICKS_A_FRAME * TICK_SECONDS);
            show(app);
        }
        report(games);
    }
}

int main(void)
{
    AppConfig config = {CANVAS_MIN_W, CANVAS_MIN_H, .no_storage = true, .language = -1};
    Error error;
    App *app = app_open(&config, &error);

    if (!app) {
        fprintf(stderr, "bench-soak: %s\n", error.text);
        return EXIT_FAILURE;
    }
    scene_push(app->shell, &TITLE_SCENE);
    loop_start(app);
    show_complete(app);
    bool browsed = browse_gallery(app);
    report(0);
    play_demos(app);
    app_close(app);
    return browsed ? EXIT_SUCCESS : EXIT_FAILURE;
}
