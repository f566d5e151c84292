/* Phones as secret hands: all that the rest of the program sees of the server. Call everything
 * from one thread. Nothing here waits for the network. */
#ifndef SRC_PHONES_PHONES_H
#define SRC_PHONES_PHONES_H

#include "src/phones/server.h"

typedef struct Phones Phones;

/* They start off: nothing listens. The room's Client must outlive them. */
Phones *phones_open(Client *room, PhonesConfig config);

/* Stops listening, and leaves the phones able to come back. Accepts NULL. */
void phones_close(Phones *phones);

/* Each returns false, with the cause in `error`, if it cannot listen. Port 0 takes any free port.
 */
bool phones_listen(Phones *phones, Address address, Error *error);

/* At the chosen address, or else at the machine's likeliest or, if already listening, its next. */
bool phones_listen_next(Phones *phones, Error *error);

/* For a saved game that is continued or loaded: listens again if it had phones at the table. */
bool phones_resume(Phones *phones, Error *error);

/* Stops listening and forgets the phones, whose people come back to the shared screen. */
void phones_turn_off(Phones *phones);

/* How many addresses phones_listen_next() has to choose from. */
int phones_address_count(const Phones *phones);

/* Plays the taps that have come in, and tells each phone what has changed. Call it after a wake,
 * after any change to the game or its seats, and at least once a second. */
void phones_update(Phones *phones);

/* NULL while they are off. */
const Invitation *phones_invitation(const Phones *phones);

/* The seats whose phone has been heard from lately. */
SeatSet phones_present(const Phones *phones);

#endif
