/* Who gets in: the requests that carry the code and no token, and who has been heard from. */
#ifndef SRC_PHONES_PROTOCOL_DOOR_H
#define SRC_PHONES_PROTOCOL_DOOR_H

#include "src/client/guests.h"
#include "src/phones/protocol/request.h"
#include "ui/lang/phrases.h"

enum {
    GUESS_BURST = 5, /* wrong codes from one device, and then one in every GUESS_MS */
    GUESS_MS = 10000,
    ALL_GUESS_BURST = 20, /* likewise from all devices together */
    ALL_GUESS_MS = 2000,
    PETITION_BURST = 4, /* likewise for questions put to the shared screen, which stop the game */
    PETITION_MS = 15000,
    GIVE_WAY_MS = 60000, /* silence after which an onlooker gives way to a newcomer */
};

/* It starts as all zeros. */
typedef struct {
    Millis heard[MAX_PEOPLE]; /* when each person's phone last asked anything; 0 for never */
    RateLimit guesses[PEER_COUNT];
    RateLimit all_guesses;
    RateLimit petitions[PEER_COUNT];
} Door;

Reply door_answer(Door *door, Client *room, Phrases *phrases, const Request *request, Millis now);

/* guests_sit(), unless this device has been asking too often. Returns why not, or NULL. */
const char *door_sit(Door *door, Client *phone, const Request *request, Millis now);

#endif
