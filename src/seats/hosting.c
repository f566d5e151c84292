#include "src/seats/hosting.h"

#include "src/game/keeping.h"
#include "src/scenes/menus/setup.h"
#include "src/scenes/table/table_scene.h"

#define PHONES_FILE "phones.json"

/* Any event ends the loop's sleep. */
static void wake_loop(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

bool hosting_start(App *app, Address address, Error *error)
{
    StorePath memory = store_path(&app->store, PHONES_FILE);
    PhonesConfig config = {app->assets.root, app->store.writable ? memory.text : NULL,
                           app->window ? wake_loop : NULL};
    Phones *phones = phones_start(&config, address, error);

    if (phones) {
        phones_stop(app->hosting.phones);
        app->hosting.phones = phones;
        hosting_update(app);
    }
    return phones;
}

bool hosting_start_next(App *app, Error *error)
{
    if (app->hosting.chosen.host) {
        return hosting_start(app, app->hosting.chosen, error);
    }
    if (!app->hosting.may_roam) {
        return hosting_start(app, (Address){LOOPBACK_HOST, 0}, error);
    }
    uint32_t hosts[MAX_INTERFACES];
    int count = address_list_hosts(hosts);
    int next = 0;

    if (count == 0) {
        return error_set(error, "%s", say(app->ui, "phones.no_network"));
    }
    for (int i = 0; app->hosting.phones && i < count; i++) {
        if (hosts[i] == phones_invitation(app->hosting.phones)->address.host) {
            next = (i + 1) % count;
        }
    }
    return hosting_start(app, (Address){hosts[next], USUAL_PORT}, error) ||
           hosting_start(app, (Address){hosts[next], 0}, error);
}

void hosting_resume(App *app)
{
    Address address;
    Error error;

    if (!app->hosting.phones && app->store.writable &&
        phones_remembered(store_path(&app->store, PHONES_FILE).text, &address) &&
        !hosting_start(app, address, &error)) {
        toast_trouble(&app->toast, "toast.phones", &error);
    }
}

void hosting_change_game(App *app)
{
    app->hosting.game_number++;
    app->phone_seats =
        app->hosting.phones && app->keeps_game ? phones_seated(app->hosting.phones) : 0;
}

void hosting_end(App *app)
{
    phones_stop(app->hosting.phones);
    app->hosting.phones = NULL;
    app->phone_seats = 0;
    store_delete(&app->store, PHONES_FILE, &(Error){0});
}

static bool is_running(const App *app)
{
    return scene_is_top(app, &TABLE_SCENE) || scene_is_top(app, &SHOWDOWN_SCENE) ||
           scene_is_top(app, &SCORING_SCENE);
}

Company hosting_company(const App *app)
{
    Company company = {.deck = app->deck, .game_number = app->hosting.game_number};
    Seating *seating = &company.seating;

    if (setup_lineup(app)) {
        *seating = lineup_seating(setup_lineup(app));
    } else if (app->keeps_game &&
               (scene_state(app, &TABLE_SCENE) || scene_state(app, &SCORING_SCENE))) {
        const Table *table = session_table(app->session);

        company.session = app->session;
        company.deck = session_deck(app->session);
        *seating = (Seating){table->player_count, session_humans(app->session),
                             .paused = !is_running(app)};
        for (Seat seat = 0; seat < table->player_count; seat++) {
            seating->leaders[seat] = table->players[seat].leader;
            SDL_strlcpy(seating->names[seat], session_seat(app->session, seat)->name,
                        MAX_NAME_BYTES);
        }
    }
    return company;
}

void hosting_update(App *app)
{
    if (!app->hosting.phones) {
        return;
    }
    Company company = hosting_company(app);
    TableScene *table = scene_state(app, &TABLE_SCENE);
    SeatSet before = app->phone_seats;
    int events = table ? session_event_count(app->session) : 0;
    Error error;

    if (!phones_update(app->hosting.phones, &company, &error)) {
        toast_trouble(&app->toast, "toast.phones", &error);
    }
    app->phone_seats = company.seating.count ? phones_seated(app->hosting.phones) : 0;

    /* A seat's secrets leave the screen as it goes to a phone, and so do moves taken back. */
    bool joined = app->phone_seats & ~before;
    if (table && (joined || table->cursor > session_event_count(app->session))) {
        flow_catch_up(app, table);
    } else if (table && session_event_count(app->session) > events) {
        flow_skip_to(app, table, events); /* a tap does not queue behind older animation */
    }
    if (joined) {
        app_sound(app, SOUND_HIRE);
    }
    keeping_save(app);
}
