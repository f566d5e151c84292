/* The people in the room. A person is not a seat: a name, a phone, pads and the right to see
 * secrets all stay with the person, wherever they come to sit. */
#ifndef SRC_HOST_PARTY_H
#define SRC_HOST_PARTY_H

#include "src/host/facts.h"
#include "src/store/phones_file.h"

typedef struct {
    char name[MAX_NAME_BYTES];    /* empty if they go by their leader's */
    char token[TOKEN_DIGITS + 1]; /* their phone's; empty if they play on the shared screen */
    bool may_watch;               /* their phone joined by name, so it stays in without a seat */
    bool dormant; /* their phone is remembered from an earlier run, and has not been back */
    uint8_t pads; /* bit(pad) for each of theirs */
    GameId game;  /* the last kept game that they sat in, */
    Seat seat;    /* and where */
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

/* Whether they have a seat, a place, or a phone that has been here. */
bool party_is_here(const Party *party, PersonId person);

/* Who of those has this name, or NONE. */
PersonId party_find_name(const Party *party, const char *name);

/* Anybody else of that name must have gone, and is forgotten. */
void party_name(Party *party, PersonId person, const char *name);

/* Their place in the line-up, or NONE. */
int party_place_of(const Party *party, PersonId person);

/* Whether one more may watch. Those who have a place in the line-up do not count. */
bool party_has_room_to_watch(const Party *party);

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
