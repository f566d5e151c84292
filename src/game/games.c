#include "src/game/games.h"

#include "src/scenes/scenes.h"
#include "src/scenes/table/table_scene.h"

#define PREVIOUS_SAVE "save-previous.json"

void games_resume(App *app, Session *session, bool keep)
{
    scene_pop_all(app);
    app_save_game(app);
    session_close(app->session);
    app->session = session;
    app->keeps_game = keep;
    app->saved = 0;
    hosting_change_game(app);
    scene_push(app, &TABLE_SCENE);
}

bool games_start(App *app, const Setup *setup, const SeatInfo seats[], bool keep)
{
    Error error;
    Session *session = session_start(setup, seats, app->deck, &error);

    if (!session) {
        app_toast(app, "toast.unreadable", error.text);
        return false;
    }
    if (keep) {
        games_keep_previous(app);
    }
    /* Or continuing this game would listen for the last one's phones. */
    if (keep && !app->hosting.phones) {
        hosting_end(app);
    }
    games_resume(app, session, keep);
    table_scene_show_deal(app, app->scenes.top->state);
    return true;
}

uint64_t games_new_seed(App *app)
{
    return rng_next(&app->dice) >> 11;
}

void games_rematch(App *app)
{
    const Record *record = session_finished_record(app->session);
    Setup setup = record->setup;
    Error error;

    setup.seed = games_new_seed(app);
    Session *session = session_start(&setup, record->seats, record->deck, &error);
    if (session) {
        games_resume(app, session, app->keeps_game);
        table_scene_show_deal(app, app->scenes.top->state);
    } else {
        app_toast(app, "toast.unreadable", error.text);
    }
}

Session *games_load_saved(App *app)
{
    Error error;

    if (!store_has(&app->store, AUTOSAVE)) {
        return NULL;
    }
    Session *session = session_load(store_path(&app->store, AUTOSAVE).text, &error);
    if (!session) {
        store_protect(&app->store, AUTOSAVE);
        app_toast(app, "toast.unreadable", error.text);
    } else if (session_finished_record(session)) {
        session_close(session);
        return NULL;
    }
    return session;
}

void games_keep_previous(App *app)
{
    Session *previous = games_load_saved(app);

    if (previous) {
        store_write(&app->store, PREVIOUS_SAVE, session_to_text(previous));
        session_close(previous);
    }
}

void games_start_demo(App *app)
{
    Demo *demo = &app->demo;

    demo->on = true;
    app->quit |= !games_start(app, &demo->setup, demo->seats, false);
    demo->setup.seed++;
}

void games_finish_demo(App *app)
{
    const Table *table = session_table(app->session);

    if (app->demo.games_left > 0) {
        printf("{\"scores\": [");
        for (Seat seat = 0; seat < table->player_count; seat++) {
            printf("%s%d", seat ? ", " : "", table->scores[seat].total);
        }
        printf("], \"winner\": %d}\n", table->winner);
        fflush(stdout);
        app->quit = --app->demo.games_left == 0;
    }
    if (!app->quit) {
        games_start_demo(app);
    }
}

SeatInfo seat_info(const char *controller)
{
    SeatInfo seat = {0};

    SDL_strlcpy(seat.controller, controller, sizeof seat.controller);
    return seat;
}

const char *player_name(Ui *ui, const Deck *deck, const SeatInfo *seat, int leader)
{
    return seat->name[0] ? seat->name : deck->leaders[leader].name.in[ui->language];
}

const char *seat_name(const App *app, Seat seat)
{
    return player_name(app->ui, session_deck(app->session), session_seat(app->session, seat),
                       session_table(app->session)->players[seat].leader);
}

SeatSet screen_seats(const App *app)
{
    return session_humans(app->session) & ~app->phone_seats;
}

Seat screen_viewer(const App *app)
{
    bool alone = count_bits(session_humans(app->session)) == 1 && screen_seats(app);

    return alone ? lowest_bit(screen_seats(app)) : SEAT_ROOM;
}
