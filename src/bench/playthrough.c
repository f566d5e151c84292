/* bench-playthrough: a whole game through the real loop, from launch to the end of the scoring. It
 * prints a line of JSON with the frames that were shown incomplete, and those that were held. */
#include "src/app/loop.h"
#include "src/scenes/scenes.h"

/* At this speed there is less time to make pictures ahead than any player leaves. */
enum { SPEED = 12, SEED = 1, TITLE_FRAMES = 60 };

static int frames_shown;

static void turn(Loop *loop)
{
    loop_frame(loop);
    frames_shown += loop->presented;
    loop_rest(loop);
}

static void deal(App *app)
{
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, SEED);
    SeatInfo seats[MAX_PLAYERS];

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat] = bot_seat(BOT_NORMAL);
    }
    app->shell->demo = (Demo){.speed = SPEED};
    app_deal(app, &setup, seats, GAME_DEMO);
}

static void play_while(Loop *loop, const Scene *scene, bool on_top)
{
    while (scene_is_top(loop->app->shell, scene) == on_top && !loop->app->shell->quit) {
        turn(loop);
    }
}

int main(void)
{
    AppConfig config = {CANVAS_MIN_W, CANVAS_MIN_H, .no_storage = true, .language = -1};
    Error error;
    App *app = app_open(&config, &error);

    if (!app) {
        fprintf(stderr, "bench-playthrough: %s\n", error.text);
        return EXIT_FAILURE;
    }
    Canvas *canvas = app->shell->ui->canvas;
    scene_push(app->shell, &TITLE_SCENE);
    Loop loop = loop_start(app);
    canvas->waits = (Waits){0}; /* the wait for the first frame is part of the launch */
    for (int frame = 0; frame < TITLE_FRAMES; frame++) {
        turn(&loop);
    }
    deal(app);
    play_while(&loop, &SCORING_SCENE, false);
    play_while(&loop, &SCORING_SCENE, true);

    bool finished = !app->shell->quit;
    printf("{\"frames\": %d, \"incomplete_frames\": %d, \"held_frames\": %d, "
           "\"longest_wait_ms\": %.1f}\n",
           frames_shown, canvas->painter.incomplete_frames, canvas->waits.frames,
           canvas->waits.longest_ms);
    app_close(app);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
