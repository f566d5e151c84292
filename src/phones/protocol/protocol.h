/* Who gets in, and whether a tap still counts. It knows nothing of sockets, and is told the time.
 */
#ifndef SRC_PHONES_PROTOCOL_PROTOCOL_H
#define SRC_PHONES_PROTOCOL_PROTOCOL_H

#include "src/client/guests.h"
#include "src/phones/protocol/request.h"

enum {
    HOLD_MS = 5000,    /* how long a phone is kept waiting for news */
    ABSENT_MS = 12000, /* silence after which it counts as gone */
    GUESS_BURST = 5,   /* wrong codes from one device, and then one in every GUESS_MS */
    GUESS_MS = 10000,
    ALL_GUESS_BURST = 20, /* likewise from all devices together */
    ALL_GUESS_MS = 2000,
};

typedef struct {
    Client *room;
    Progress progress; /* these three are as they were when last looked at */
    Seating seating;
    bool paused;
    Stamp stamp;
    Stamp decision_since; /* nothing but doubting and letting go has happened since */
    Stamp card_since;     /* no other card has been played since */
    Millis heard[MAX_PLAYERS];
    RateLimit guesses[PEER_COUNT];
    RateLimit all_guesses;
} Protocol;

/* The Host must have admitted phones. */
void protocol_open(Protocol *protocol, Client *room);

/* Takes note of whatever has changed. Call it before each batch of requests. */
void protocol_attend(Protocol *protocol);

/* False if the phone is to wait for news: then ask again later. */
bool protocol_answer(Protocol *protocol, const Request *request, Millis now, Reply *reply);
SeatSet protocol_present(const Protocol *protocol, Millis now);

#endif
