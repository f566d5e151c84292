/* What the phone server may ask of the Host, through the room's Client. A token is the key to its
 * person's Client, and to no other. */
#ifndef SRC_CLIENT_GUESTS_H
#define SRC_CLIENT_GUESTS_H

#include "src/client/client.h"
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

/* Gives a phone to the person in a seat, if they have none yet. Returns its token, or NULL. */
const char *guests_join(Client *room, Seat seat);

/* For client_close(); NULL if nobody has this token. */
Client *guests_open(const Client *room, const char *token);

/* Where the phone's person sat in their last game. */
Seat guests_last_seat(const Client *phone);

/* Gives the phone's token up. */
void guests_leave(Client *phone);

#endif
