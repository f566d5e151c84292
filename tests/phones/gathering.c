#include "tests/phones/gathering.h"

#include <stdlib.h>

void gathering_open(Gathering *party)
{
    const SeatInfo seats[GUESTS] = {{"Ann", HUMAN}, {"<b>Bo</b>", HUMAN}, {"", HUMAN}};
    Setup setup = setup_default(GUESTS, MIN_DAYS, 7);
    Error error;

    *party = (Gathering){.now = 1, .assets.root = SOURCE_ROOT};
    party->phrases = phrases_load(&party->assets);
    party->host = host_open(&party->store, deck_load_default(&error));
    party->room = client_open_room(party->host);
    host_deal(party->host, &setup, seats, GAME_KEPT);
    guests_admit(party->room, "127.0.0.1:8642", &error);
    strcpy(party->host->phones.code,
           "123456"); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
    protocol_open(&party->protocol, party->room, party->phrases);
}

void gathering_close(Gathering *party)
{
    protocol_close(&party->protocol);
    client_close(party->room);
    phrases_free(party->phrases);
    host_close(party->host);
}

char *gathering_token(const Gathering *party, Seat seat)
{
    return party->host->party.people[host_person_at(party->host, seat)].token;
}

void gathering_seat_all(Gathering *party)
{
    for (int seat = 0; seat < GUESTS; seat++) {
        memset(gathering_token(party, seat), 'a' + seat, TOKEN_DIGITS);
    }
    protocol_attend(&party->protocol);
}

Reply gathering_send(Gathering *party, const char *body, size_t length)
{
    Request request;
    Reply reply = {0};
    Error error;

    if (!request_parse(body, length, &request, &error)) {
        return reply_refusal(STATUS_MALFORMED, "malformed", error.text);
    }
    request.peer = party->peer;
    request.arrived = party->now;
    protocol_attend(&party->protocol);
    protocol_answer(&party->protocol, &request, party->now, &reply);
    return reply;
}

Move gathering_find_move(const Gathering *party, Seat seat, MoveKind kind)
{
    View view;
    MoveList list;

    session_view(party->host->session, seat, &view);
    view_legal_moves(&view, party->host->deck, &list);
    while (list.count-- > 0) {
        if (kind == MOVE_KIND_COUNT || list.moves[list.count].kind == kind) {
            return list.moves[list.count];
        }
    }
    abort();
}

Seat gathering_awaited(const Gathering *party)
{
    return lowest_bit(table_awaited(client_table(party->room)));
}
