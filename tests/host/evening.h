/* A Host with no window, and what a room would do with it. */
#ifndef TESTS_HOST_EVENING_H
#define TESTS_HOST_EVENING_H

#include "src/client/guests.h"
#include "src/client/open.h"
#include "src/client/room.h"
#include "tests/support/driver.h"

/* It points into itself, so it must stay where it was opened. */
typedef struct {
    Store store;
    Host *host;
    Client *room;
} Evening;

/* With phones admitted. With `stored`, it uses the data folder of the last driver_new_home(). */
void evening_open(Evening *evening, bool stored);
void evening_close(Evening *evening);

/* Deals a short kept game. Each player is "human", "Ann=human" or a bot's level; NULL ends them. */
#define EVENING_DEAL(evening, seed, ...)                                                           \
    evening_deal(evening, seed, (const char *const[]){__VA_ARGS__, NULL})
void evening_deal(Evening *evening, uint64_t seed, const char *const players[]);

/* Loads a record from its text, which is then still the caller's. */
void evening_load(Evening *evening, const char *text);

/* A phone that takes a seat, for client_close(); or NULL if it is refused. */
Client *evening_join(Evening *evening, Seat seat);

/* Makes the `normal` bot's move for whoever is awaited. False if the game is over. */
bool evening_play_one(Evening *evening);

#endif
