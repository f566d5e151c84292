#include "src/client/open.h"

#include <math.h>

#include "src/host/choosing.h"
#include "ui/base/memory.h"

Client *client_open_person(Host *host, PersonId person)
{
    Client *client = allocate(sizeof *client);

    *client = (Client){host, person};
    return client;
}

Client *client_open_room(Host *host)
{
    return client_open_person(host, NONE);
}

void client_close(Client *client)
{
    free(client);
}

/* Asked afresh at every call, so that a Client never outlives its person's right to a seat. */
Seat client_seat(const Client *client)
{
    const Party *party = &client->host->party;
    PersonId person = client->person;

    if (client->token[0]) {
        person = party_find_token(party, client->token);
    } else if (person != NONE && party->people[person].token[0]) {
        person = NONE;
    }
    return at_most(SEAT_ROOM, host_seat_of(client->host, person));
}

GameKind client_game_kind(const Client *client)
{
    return client->host->kind;
}

Progress client_progress(const Client *client)
{
    const Host *host = client->host;
    const Session *session = host->session;

    if (!session) {
        return (Progress){host->game_number};
    }
    return (Progress){host->game_number, session_revision(session), session_undos(session),
                      session_event_count(session), host->clock.tapped_at};
}

Pace client_pace(const Client *client)
{
    return client->host->clock.pace;
}

uint32_t client_aids(const Client *client)
{
    return client->host->aids;
}

const Deck *client_deck(const Client *client)
{
    return client->host->session ? session_deck(client->host->session) : client->host->deck;
}

Seating client_seating(const Client *client)
{
    return host_seating(client->host);
}

const char *client_seat_name(const Client *client, Seat seat)
{
    return host_seat_name(client->host, seat);
}

const struct Rival *client_rival(const Client *client, Seat seat)
{
    const Session *session = client->host->session;

    return session ? seat_rival(session_seat(session, seat)) : NULL;
}

Audience client_audience(const Client *client)
{
    return host_audience(client->host);
}

const Standings *client_standings(const Client *client)
{
    return &client->host->tonight.standings;
}

const Table *client_table(const Client *client)
{
    return session_table(client->host->session);
}

SeatSet client_humans(const Client *client)
{
    return session_humans(client->host->session);
}

void client_view(const Client *client, View *view)
{
    session_view(client->host->session, client_seat(client), view);
}

void client_view_before_deal(const Client *client, View *view)
{
    session_view_before_deal(client->host->session, client_seat(client), view);
}

const Prompt *client_prompt(const Client *client)
{
    return session_prompt(client->host->session, client_seat(client));
}

int client_event_count(const Client *client)
{
    return session_event_count(client->host->session);
}

Event client_event(const Client *client, int index)
{
    return session_event(client->host->session, index, client_seat(client));
}

unsigned client_revision(const Client *client)
{
    return session_revision(client->host->session);
}

static bool is_own(const Client *client, Move move)
{
    return move.seat == client_seat(client) && move.seat != SEAT_ROOM;
}

static Refusal note_tap(Client *client, int events_before, Refusal refusal)
{
    if (refusal == REFUSAL_NONE && client->token[0]) {
        clock_note_tap(&client->host->clock, client->host->session, client_seat(client),
                       events_before);
    }
    return refusal;
}

Refusal client_play(Client *client, Move move)
{
    int events = client_event_count(client);

    return is_own(client, move)
               ? note_tap(client, events, session_play(client->host->session, move))
               : REFUSAL_NOT_YOUR_TURN;
}

Refusal client_choose(Client *client, Move move, Shortcut shortcut)
{
    int events = client_event_count(client);

    /* The tutorial's script takes every step for itself. */
    if (!is_own(client, move) || client->host->kind == GAME_LESSON) {
        return client_play(client, move);
    }
    return note_tap(client, events, session_choose(client->host->session, move, shortcut));
}

bool client_can_undo(const Client *client)
{
    return session_can_undo(client->host->session, client_seat(client));
}

bool client_undo(Client *client)
{
    if (!session_undo(client->host->session, client_seat(client))) {
        return false;
    }
    clock_note_undo(&client->host->clock, client->host->session);
    guesses_follow_undo(&client->host->guesses, client->host->session);
    return true;
}

bool client_hint(const Client *client, bool wait, Move *move)
{
    Seat seat = client_seat(client);

    return has_bit(table_awaited(client_table(client)), seat) &&
           session_hint(client->host->session, seat, wait, move);
}

bool client_awaits_host(const Client *client)
{
    return client->host->kind != GAME_LESSON && session_awaits_bot(client->host->session);
}

float client_seconds_left(const Client *client)
{
    const Clock *clock = &client->host->clock;

    return fmaxf(clock->pace.timer - clock->last_call, 0);
}
