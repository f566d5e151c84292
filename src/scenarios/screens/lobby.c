/* The lobby, and what else is about the people in the room. */
#include "src/client/guests.h"
#include "src/scenarios/script.h"

/* On loopback, unless --listen has chosen otherwise. A build without phones says so instead. */
static bool invite_phones(App *app)
{
    return !phones_in_build() || phones_invitation(app->shell->phones) ||
           phones_listen_next(app->shell->phones, &(Error){0});
}

static bool welcome(App *app, const char *name)
{
    return guests_welcome(app->shell->room, name, (char[TOKEN_DIGITS + 1]){0}) == OBJECTION_NONE;
}

/* Whatever scenario came before, nobody is here yet. */
static bool open_lobby(App *app)
{
    party_init(&app->host->party);
    scene_push(app->shell, &LOBBY_SCENE);
    return true;
}

static bool show_levels(App *app)
{
    static const Sitter levels[MAX_PLAYERS] = {SITTER_EASY, SITTER_TOUGH, SITTER_HARD,
                                               SITTER_MASTER};

    open_lobby(app);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        room_set_sitter(app->shell->room, place, levels[place]);
    }
    return true;
}

static bool open_lobby_to_phones(App *app)
{
    return open_lobby(app) && invite_phones(app);
}

static bool gather_party(App *app)
{
    static const char *const latecomers[] = {"Zoë", "Gus", "Мария"};
    Client *room = app->shell->room;
    bool staged = open_lobby_to_phones(app) && welcome(app, "Annie") && welcome(app, "小明");

    room_set_sitter(room, 2, SITTER_HUMAN);
    room_set_name(room, 2, "Wyatt");
    for (size_t i = 0; i < SDL_arraysize(latecomers); i++) {
        staged &= welcome(app, latecomers[i]);
        room_give_to_bot(room, MAX_PLAYERS - 1);
    }
    return staged;
}

static bool press_pad(App *app)
{
    open_lobby(app);
    app->host->regulars = (Regulars){2, {"Annie", "Wyatt"}};
    app_handle_pad(app, (PadNews){PAD_ACTED, 0, ACTION_CONFIRM});
    app->shell->devices.pad_in_use = NO_PAD;
    return true;
}

static bool ask_to_move_in(App *app)
{
    bool staged = gather_party(app);

    /* A build without phones has nobody to ask. */
    guests_claim(app->shell->room, "Annie", NONE, (char[TOKEN_DIGITS + 1]){0});
    app_settle(app);
    return staged;
}

static bool finish_evening(App *app)
{
    app->host->tonight.standings = (Standings){3,
                                               4,
                                               {{"Annie", 0, 3, 2, 71},
                                                {"小明", 1, 3, 1, 66},
                                                {"Wyatt", 2, 2, 0, 41},
                                                {"Zoë", 3, 1, 0, 19}}};
    return reach_winner(app);
}

const Scenario LOBBY_SCENARIOS[] = {
    {"setup", .opens = &SETUP_SCENE},
    {"lobby-closed", .then = open_lobby},
    {"lobby-levels", .then = show_levels},
    {"lobby", .then = open_lobby_to_phones},
    {"lobby-pad", .then = press_pad},
    {"lobby-party", .then = gather_party},
    {"petition", .then = ask_to_move_in},
    {"phones", late_plan, &PHONES_SCENE, invite_phones},
    {"tonight", game_over, .then = finish_evening},
    {NULL},
};
