/* A game of three people behind a Protocol, and ways to speak to it as a phone would. */
#ifndef TESTS_PHONES_GATHERING_H
#define TESTS_PHONES_GATHERING_H

#include "src/client/open.h"
#include "src/phones/protocol/protocol.h"

enum { GUESTS = 3 };

/* It points into itself, so it must stay where it was opened. */
typedef struct {
    Store store; /* closed */
    Host *host;
    Client *room;
    Assets assets;
    Phrases *phrases;
    Protocol protocol;
    Millis now;
    Peer peer;
} Gathering;

/* Deals the game and admits phones, with the code 123456. No seat is taken. */
void gathering_open(Gathering *party);
void gathering_close(Gathering *party);

/* Gives every seat a token, as if three phones had joined: aaa…, bbb… and ccc…. */
void gathering_seat_all(Gathering *party);
char *gathering_token(const Gathering *party, Seat seat);

/* Parses and answers a request. The reply's status is 0 if the phone is kept waiting. */
Reply gathering_send(Gathering *party, const char *body, size_t length);

/* The last legal move of a seat that is of this kind or, given MOVE_KIND_COUNT, of any. */
Move gathering_find_move(const Gathering *party, Seat seat, MoveKind kind);

/* The seat that the game is waiting for. */
Seat gathering_awaited(const Gathering *party);

#endif
