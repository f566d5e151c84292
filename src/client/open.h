/* Opening Clients, which takes a Host. Only the wiring has one. */
#ifndef SRC_CLIENT_OPEN_H
#define SRC_CLIENT_OPEN_H

#include "src/client/client.h"
#include "src/host/host.h"

/* A person's secrets go to their phone if they have one, and otherwise to the shared screen. */
struct Client {
    Host *host;
    PersonId person;              /* on the shared screen; or NONE */
    char token[TOKEN_DIGITS + 1]; /* of a phone; or empty */
};

Client *client_open_room(Host *host);

/* For a person on the shared screen. While they have a phone, it knows only what the room does. */
Client *client_open_person(Host *host, PersonId person);

#endif
