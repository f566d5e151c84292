/* The phone server at one address. absent.c stands in for it in a build without phones. */
#ifndef SRC_PHONES_SERVER_H
#define SRC_PHONES_SERVER_H

#include "src/client/client.h"
#include "src/phones/address.h"
#include "src/store/phones_file.h"

enum { MAX_QR_SIZE = 41 };

typedef struct Server Server;

typedef struct {
    const char *assets; /* the folder that holds art/, fonts/ and src/phones/page/ */
    /* Called on another thread when phones_update() has work to do. May be NULL. */
    void (*wake)(void);
    Address chosen; /* on the command line, or all zeros */
    bool may_roam;  /* the machine's interfaces may be used; scenarios and tests keep to loopback */
} PhonesConfig;

/* What the shared screen shows to guests. */
typedef struct {
    Address address;
    char code[CODE_DIGITS + 1];
    char link[64]; /* both together, as in the QR code */
    int qr_size;
    bool qr[MAX_QR_SIZE][MAX_QR_SIZE]; /* by row and column; true is dark; no quiet zone */
} Invitation;

/* False if the game was built without the `phones` feature. Then server_start() always fails. */
bool phones_in_build(void);

/* NULL, with the cause in `error`, if it cannot listen. */
Server *server_start(Client *room, const PhonesConfig *config, Address address, Error *error);

/* Accepts NULL. With `for_good`, phones are told that they will not get back in. */
void server_stop(Server *server, bool for_good);
void server_update(Server *server);
const Invitation *server_invitation(const Server *server);
SeatSet server_present(const Server *server);

#endif
