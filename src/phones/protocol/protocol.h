/* Answers phones, and knows whether a tap still counts. It has no sockets, and is told the time. */
#ifndef SRC_PHONES_PROTOCOL_PROTOCOL_H
#define SRC_PHONES_PROTOCOL_PROTOCOL_H

#include "src/phones/protocol/door.h"
#include "src/phones/story/follower.h"
#include "ui/lang/phrases.h"

enum {
    HOLD_MS = 5000,    /* how long a phone is kept waiting for news */
    ABSENT_MS = 12000, /* silence after which it counts as gone */
};

typedef struct {
    Client *room;
    Phrases *phrases;
    Door door;
    Followers followers;
    Progress progress; /* these are as they were when last looked at */
    Seating seating;
    Audience audience;
    int games_tonight;
    unsigned petition;
    Showing showing;
    int seconds_left;
    uint32_t aids;
    bool in_lobby;
    bool paused;
    Stamp stamp;
    Stamp decision_since; /* nothing but doubting and letting go has happened since */
    Stamp card_since;     /* no other card has been played since */
    Stamp turn_since;     /* no turn has ended since */
    Stamp undo_since;     /* nothing has been taken back since */
    Stamp game_since;
} Protocol;

/* The Host must have admitted phones. The phrases must outlive the Protocol. */
void protocol_open(Protocol *protocol, Client *room, Phrases *phrases);
void protocol_close(Protocol *protocol);

/* Takes note of whatever has changed. Call it before each batch of requests. */
void protocol_attend(Protocol *protocol);

/* False if the phone is to wait for news: then ask again later. */
bool protocol_answer(Protocol *protocol, const Request *request, Millis now, Reply *reply);
SeatSet protocol_present(const Protocol *protocol, Millis now);

#endif
