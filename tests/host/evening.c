#include "tests/host/evening.h"

void evening_open(Evening *evening, bool stored)
{
    Error error;

    *evening = (Evening){0};
    ck_assert_msg(!stored || store_open(&evening->store, &error), "%s", error.text);
    evening->host = host_open(&evening->store, deck_load_default(&error));
    evening->room = client_open_room(evening->host);
    host_pin_seeds(evening->host, 1);
    ck_assert_msg(guests_admit(evening->room, "127.0.0.1:8642", &error), "%s", error.text);
}

void evening_close(Evening *evening)
{
    client_close(evening->room);
    host_close(evening->host);
    store_close(&evening->store);
}

void evening_deal(Evening *evening, uint64_t seed, const char *const players[])
{
    SeatInfo seats[MAX_PLAYERS];
    int count = 0;

    for (; players[count]; count++) {
        const char *equals = strchr(players[count], '=');

        seats[count] = seat_info(equals ? equals + 1 : players[count]);
        SDL_strlcpy(seats[count].name, players[count], equals ? equals + 1 - players[count] : 1);
    }
    Setup setup = setup_default(count, MIN_DAYS, seed);

    host_deal(evening->host, &setup, seats, GAME_KEPT);
}

void evening_load(Evening *evening, const char *text)
{
    Record record;
    Error error;

    ck_assert_msg(record_from_text(&record, text, strlen(text), "save", &error), "%s", error.text);
    host_resume(evening->host, session_open(&record), GAME_KEPT);
}

Client *evening_join(Evening *evening, Seat seat)
{
    char token[TOKEN_DIGITS + 1];

    return guests_join(evening->room, seat, token) ? NULL : guests_open(evening->room, token);
}

bool evening_play_one(Evening *evening)
{
    Session *session = evening->host->session;
    Rng rng = {session_revision(session)};
    View view;
    Move move;

    if (session_is_over(session)) {
        return false;
    }
    session_view(session, lowest_bit(table_awaited(session_table(session))), &view);
    ck_assert(bot_choose(BOT_NORMAL, session_deck(session), &view,
                         session_memory(session, view.seat), &rng, &move));
    ck_assert_int_eq(session_play(session, move), REFUSAL_NONE);
    return true;
}
