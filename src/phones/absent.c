/* Stands in for server.c when the game is built without the `phones` feature. */
#include "src/phones/server.h"

#include <stdlib.h>

bool phones_in_build(void)
{
    return false;
}

Server *server_start(Client *room, const PhonesConfig *config, Address address, Error *error)
{
    (void)room, (void)config, (void)address;
    error_set(error, "phones are not in this build: it needs libmicrohttpd and libqrencode");
    return NULL;
}

void server_stop(Server *server, bool for_good)
{
    (void)server, (void)for_good;
}

/* The rest take a Server, and nobody can have one. */

void server_update(Server *server)
{
    (void)server;
    abort();
}

const Invitation *server_invitation(const Server *server)
{
    (void)server;
    abort();
}

SeatSet server_present(const Server *server)
{
    (void)server;
    abort();
}
