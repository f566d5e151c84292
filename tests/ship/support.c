#include "tests/ship/support.h"

#include "src/platform/platform.h"

enum { LONGEST_PAUSE_TICKS = 100000 };

App *open_unseen(void)
{
    App *app = driver_launch((AppConfig){640, 360, .offscreen = true, .language = -1});

    scene_push(app->shell, &TITLE_SCENE);
    return app;
}

void deal_for_bots(App *app, uint64_t seed)
{
    const SeatInfo seats[] = {{"", "normal"}, {"", "easy"}, {"", "normal"}, {"", "easy"}};
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, seed);

    app_deal(app, &setup, seats, GAME_KEPT);
}

void await_move(App *app)
{
    unsigned revision = session_revision(app->host->session);

    for (int i = 0; i < LONGEST_PAUSE_TICKS && session_revision(app->host->session) == revision;
         i++) {
        app_tick(app);
        if (!app->shell->ui->canvas->synchronous) {
            SDL_Delay(1); /* the tick did not wait for the bot's thread */
        }
    }
    ck_assert_uint_eq(session_revision(app->host->session), revision + 1);
    store_has(&app->store, AUTOSAVE); /* which waits for the write */
    app_tick(app);
}

int saved_moves(const char *folder)
{
    StorePath path = path_in(folder, AUTOSAVE);
    Record record;
    Error error;

    if (!platform_exists(path.text)) {
        return -1;
    }
    ck_assert_msg(record_load_file(&record, path.text, &error), "%s", error.text);
    int moves = record.move_count;
    record_free(&record);
    return moves;
}
