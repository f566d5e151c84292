/* The people in the room. A person is not a seat: a name, a phone, pads and the right to see
 * secrets all stay with the person, wherever they come to sit. */
#ifndef SRC_HOST_PARTY_H
#define SRC_HOST_PARTY_H

#include "src/store/phones_file.h"

enum { MAX_PEOPLE = 2 * MAX_PLAYERS + MAX_PHONES };

/* An index into Party.people, or NONE. */
typedef uint8_t PersonId;

typedef struct {
    bool present;
    char name[MAX_NAME_BYTES];    /* empty if they go by their leader's */
    char token[TOKEN_DIGITS + 1]; /* their phone's; empty if they play on the shared screen */
    uint8_t pads;                 /* bit(pad) for each of theirs */
    GameId game;                  /* the last kept game that they sat in, */
    Seat seat;                    /* and where */
} Person;

typedef struct {
    Person people[MAX_PEOPLE];
    PersonId seats[MAX_PLAYERS];  /* in the running game */
    PersonId places[MAX_PLAYERS]; /* in the line-up, which starts as the last kept game's seats */
} Party;

void party_init(Party *party);

/* A newcomer on the shared screen. It may take the place of anybody who has no seat, no place and
 * no device, so seat each before adding the next. */
PersonId party_add(Party *party, const char *name);

/* Whose phone has this token, or NONE. A near miss takes as long as a wild guess. */
PersonId party_find_token(const Party *party, const char *token);
PersonId party_find_pad(const Party *party, int pad);

/* To NONE, it is nobody's. */
void party_give_pad(Party *party, int pad, PersonId person);

/* Fills the seats of a saved game that are `humans`. People with devices get back the seat that
 * they had in this same game, or else one that bears their name. The rest go to newcomers. */
void party_recognise(Party *party, GameId game, const SeatInfo seats[], SeatSet humans);

/* Compares the first `length` bytes in constant time. An empty secret matches nothing. */
bool same_secret(const char *secret, const char *guess, size_t length);

static inline bool person_has_device(const Person *person)
{
    return person->token[0] || person->pads;
}

#endif
