#include "tests/phones/party.h"

#include <stdlib.h>

void party_open(Party *party)
{
    const SeatInfo seats[GUESTS] = {{"Ann", HUMAN}, {"<b>Bo</b>", HUMAN}, {"", HUMAN}};
    Setup setup = setup_default(GUESTS, MIN_DAYS, 7);
    Error error;
    Keys keys = {.address = {LOOPBACK_HOST, USUAL_PORT}, .code = "123456"};

    *party = (Party){.deck = deck_load_default(&error), .now = 1};
    party->company = (Company){
        .seating = {GUESTS, bit(GUESTS) - 1, .leaders = {0, 1, 2}, .names = {"Ann", "<b>Bo</b>"}},
        .deck = party->deck,
        .session = session_start(&setup, seats, party->deck, &error),
    };
    protocol_open(&party->protocol, &keys);
    protocol_attend(&party->protocol, &party->company);
}

void party_close(Party *party)
{
    session_close(party->company.session);
    deck_free(party->deck);
}

void party_seat_all(Party *party)
{
    for (int seat = 0; seat < GUESTS; seat++) {
        for (int digit = 0; digit < TOKEN_DIGITS; digit++) {
            party->protocol.keys.tokens[seat][digit] = (char)('a' + seat);
        }
    }
}

Reply party_send(Party *party, const char *body, size_t length)
{
    Request request;
    Reply reply = {0};
    Error error;

    if (!request_parse(body, length, &request, &error)) {
        return reply_refusal(STATUS_MALFORMED, "malformed", error.text);
    }
    request.peer = party->peer;
    request.arrived = party->now;
    protocol_attend(&party->protocol, &party->company);
    protocol_answer(&party->protocol, &request, party->now, &reply);
    return reply;
}

Move party_find_move(const Party *party, Seat seat, MoveKind kind)
{
    View view;
    MoveList list;

    session_view(party->company.session, seat, &view);
    view_legal_moves(&view, party->deck, &list);
    while (list.count-- > 0) {
        if (kind == MOVE_KIND_COUNT || list.moves[list.count].kind == kind) {
            return list.moves[list.count];
        }
    }
    abort();
}

Seat party_awaited(const Party *party)
{
    const Table *table = session_table(party->company.session);

    return lowest_bit(table_awaited(table));
}
