/* A party that does things at random to seats and devices, and keeps its own account of who was
 * given what. */
#ifndef TESTS_HOST_PARTY_H
#define TESTS_HOST_PARTY_H

#include "tests/host/evening.h"

enum { STEPS = 250, GUESTS = 12, SAVES = 4 };

typedef struct {
    Client *client; /* kept after it has lost its seat, to see that it learns no more */
    bool holds_token;
    bool may_watch; /* joined by name */
    char name[MAX_NAME_BYTES];
    int place;                /* in the set-up, or NONE */
    Seat seat;                /* in the running game, or NONE */
    SeatSet given[STEPS + 1]; /* by game */
} Guest;

typedef struct {
    char *text;
    int game;
    SeatSet ever_human;
} Snapshot;

typedef struct {
    Evening evening;
    Rng rng;
    Guest guests[GUESTS];
    Snapshot saves[SAVES];
    int game, games; /* 0 is none */
    SeatSet ever_human;
    Guest *asker;                 /* for a seat, while that is unanswered */
    char claim[TOKEN_DIGITS + 1]; /* the token of a new browser, likewise */
    bool answer_due;
    int seats_taken, moves_in;
    int secrets_shown, lone_views, reseated;
} World;

extern World world;

#define ROOM (world.evening.room)
#define EACH_GUEST(guest)                                                                          \
    for (Guest * (guest) = world.guests; (guest) < world.guests + GUESTS; (guest)++)

int roll(int sides);
Seat seat_given(const Guest *guest);

void party_open(uint64_t seed);
void party_step(void);
void party_close(void);

#endif
