/* A game of three humans behind a Protocol, and ways to speak to it as a phone would. */
#ifndef TESTS_PHONES_PARTY_H
#define TESTS_PHONES_PARTY_H

#include "src/phones/protocol/protocol.h"

enum { GUESTS = 3 };

typedef struct {
    Deck *deck;
    Company company;
    Protocol protocol;
    Millis now;
    Peer peer;
} Party;

/* Deals the game and opens the protocol. No seat is taken. */
void party_open(Party *party);
void party_close(Party *party);

/* Gives every seat a token, as if three phones had joined. */
void party_seat_all(Party *party);

/* Parses and answers a request. The reply's status is 0 if the phone is kept waiting. */
Reply party_send(Party *party, const char *body, size_t length);

/* The last legal move of a seat that is of this kind or, given MOVE_KIND_COUNT, of any. */
Move party_find_move(const Party *party, Seat seat, MoveKind kind);

/* The seat that the game is waiting for. */
Seat party_awaited(const Party *party);

#endif
