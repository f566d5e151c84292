/* Phones as secret hands: all that the rest of the program sees of the server. Call everything
 * from one thread. Nothing here waits for the network. */
#ifndef SRC_PHONES_PHONES_H
#define SRC_PHONES_PHONES_H

#include "src/phones/address.h"
#include "src/phones/company.h"

enum { MAX_QR_SIZE = 41, PHONES_UPDATE_MS = 1000 };

typedef struct Phones Phones;

typedef struct {
    const char *assets; /* the folder that holds art/, fonts/ and src/phones/page/ */
    const char *memory; /* a file that keeps the seats across a restart, or NULL */
    /* Called on another thread when phones_update() has work to do. May be NULL. */
    void (*wake)(void);
} PhonesConfig;

/* What the shared screen shows to guests. */
typedef struct {
    Address address;
    char code[CODE_DIGITS + 1];
    char link[64]; /* both together, as in the QR code */
    int qr_size;
    bool qr[MAX_QR_SIZE][MAX_QR_SIZE]; /* by row and column; true is dark; no quiet zone */
} Invitation;

/* False if the game was built without the `phones` feature. Then phones_start() always fails. */
bool phones_in_build(void);

/* Starts listening, or returns NULL with the cause in `error`. Port 0 takes any free port. If the
 * memory is of this same address, its code and its phones are still good. */
Phones *phones_start(const PhonesConfig *config, Address address, Error *error);

/* Where phones were seated when the program last ran, if any were. */
bool phones_remembered(const char *memory, Address *address);

/* Stops listening and leaves the memory in place. Accepts NULL. */
void phones_stop(Phones *phones);

/* Plays the taps that have come in, and tells each phone what has changed. Call it after a wake,
 * after any change to the company or its game, and at least every PHONES_UPDATE_MS. Returns false,
 * with the cause in `error`, if the memory could not be written; play goes on regardless. */
bool phones_update(Phones *phones, const Company *company, Error *error);

const Invitation *phones_invitation(const Phones *phones);

/* The seats that phones hold, and those of them whose phone has been heard from lately. */
SeatSet phones_seated(const Phones *phones);
SeatSet phones_present(const Phones *phones);

/* Takes a seat from its phone, so that any device may have it. */
void phones_release(Phones *phones, Seat seat);

#endif
