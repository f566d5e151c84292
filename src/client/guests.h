/* What the phone server may ask of the Host, through the room's Client. A token is the key to its
 * person's Client, and to no other. */
#ifndef SRC_CLIENT_GUESTS_H
#define SRC_CLIENT_GUESTS_H

#include "src/client/client.h"
#include "src/host/lineup.h"
#include "src/store/phones_file.h"

/* Lets phones in at an address. If they were last at the same one, its code and tokens are still
 * good. False, with the cause in `error`, if no code can be made. */
bool guests_admit(Client *room, const char *address, Error *error);

/* Forgets the phones, whose people come back to the shared screen. */
void guests_dismiss(Client *room);

/* Where the running game's phones were when the program last ran. False if it had none. */
bool guests_remembered(Client *room, char address[MAX_ADDRESS_BYTES]);

const char *guests_code(const Client *room);

/* How often a server has started with this code. */
int guests_runs(const Client *room);

/* It takes a guess of full length, and as long over a near miss as over a wild one. */
bool guests_code_matches(const Client *room, const char *guess);

/* The seats that phones may take: none in a demo or the tutorial. */
Seating guests_seating(const Client *room);

/* Whether a game is on that phones are shown: a kept one, or a demo. */
bool guests_can_watch(const Client *client);

/* Who sits in one of those, or NONE. */
PersonId guests_person_at(const Client *client, Seat seat);

/* Gives a phone to the person in a seat, if they have none yet. */
Objection guests_join(Client *room, Seat seat, char token[TOKEN_DIGITS + 1]);

/* The line-up while the lobby is open, or NULL. */
const Lineup *guests_lobby(const Client *client);

/* Lets somebody in by name: to a seat if the lobby has one, and otherwise as an onlooker. */
Objection guests_welcome(Client *room, const char *name, char token[TOKEN_DIGITS + 1]);

/* Forgets somebody if they are only watching, to make room for another. */
bool guests_give_way(Client *room, PersonId person);

/* Asks the shared screen to let a new browser be the person with this name or, if it is empty, in
 * this seat. The token opens nothing until that is allowed. */
Objection guests_claim(Client *room, const char *name, Seat seat, char token[TOKEN_DIGITS + 1]);

/* Goes up with each question put to the shared screen, and is 0 while there is none. */
unsigned guests_petition_number(const Client *room);

/* Whether this token's phone is waiting for the shared screen's answer. */
bool guests_is_asking(const Client *client, const char *token);

/* For client_close(); NULL if nobody has this token. */
Client *guests_open(Client *room, const char *token);

/* The rest take a Client from guests_open(), whose token is still good. */

PersonId guests_person(const Client *phone);
const char *guests_name(const Client *phone);
bool guests_has_asked(const Client *phone);

/* Whether it joined by name. If not, it holds a seat and nothing more. */
bool guests_may_watch(const Client *phone);

/* Where the phone's person sat in their last game. */
Seat guests_last_seat(const Client *phone);

Objection guests_rename(Client *phone, const char *name);

/* In the lobby: takes a leader that no other person has, and a seat too if need be. */
Objection guests_choose_leader(Client *phone, uint8_t leader);

/* An onlooker takes a seat that is waiting for a person, or else asks the shared screen for it. */
Objection guests_sit(Client *phone, Seat seat);

/* The first seat that has a phone may call for the deal or, after a game, for the lobby. */
bool guests_may_call(const Client *phone);
Objection guests_call(Client *phone);

/* Each leaves any seat to a bot. The first stays to watch, and the second gives the token up. A
 * phone that joined by seat can only leave, and hands the seat back to the shared screen. */
Objection guests_stand(Client *phone);
void guests_leave(Client *phone);

#endif
