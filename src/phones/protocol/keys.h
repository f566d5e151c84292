/* The join code and the seats' tokens. They come from the system's random source, never from the
 * game's seed, and are kept in a file that only their owner can read. */
#ifndef SRC_PHONES_PROTOCOL_KEYS_H
#define SRC_PHONES_PROTOCOL_KEYS_H

#include "src/phones/address.h"
#include "src/phones/protocol/request.h"

typedef struct {
    Address address;
    int runs; /* how often a server has started with these keys */
    char code[CODE_DIGITS + 1];
    char tokens[MAX_PLAYERS][TOKEN_DIGITS + 1]; /* 128 bits in hex; all zeros for a free seat */
} Keys;

/* A new code, and no seat taken. */
bool keys_make(Keys *keys, Address address, Error *error);

/* False if the system has no randomness to give. */
bool keys_grant(Keys *keys, Seat seat);
void keys_revoke(Keys *keys, Seat seat);

SeatSet keys_seated(const Keys *keys);
bool keys_equal(const Keys *a, const Keys *b);

/* These take a guess of full length, and as long over a near miss as over a wild one. */
bool keys_code_matches(const Keys *keys, const char *code);
Seat keys_seat_of(const Keys *keys, const char *token); /* or NONE */

/* A file that is missing or damaged loads as nothing, and guests scan the code again. */
bool keys_load(Keys *keys, const char *path);
bool keys_save(const Keys *keys, const char *path, Error *error);

#endif
