/* Turning phones on and off, and choosing where to listen. */
#include "src/phones/phones.h"

#include "src/client/guests.h"
#include "ui/base/memory.h"

struct Phones {
    Client *room;
    PhonesConfig config;
    Server *server; /* NULL while they are off */
};

Phones *phones_open(Client *room, PhonesConfig config)
{
    Phones *phones = allocate(sizeof *phones);

    *phones = (Phones){room, config};
    return phones;
}

void phones_close(Phones *phones)
{
    if (phones) {
        server_stop(phones->server, false);
        free(phones);
    }
}

bool phones_listen(Phones *phones, Address address, Error *error)
{
    Server *server = server_start(phones->room, &phones->config, address, error);

    if (server) {
        server_stop(phones->server, true);
        phones->server = server;
    }
    return server;
}

static int list_addresses(const Phones *phones, Address addresses[MAX_INTERFACES])
{
    uint32_t hosts[MAX_INTERFACES];

    if (phones->config.chosen.host || !phones->config.may_roam) {
        addresses[0] =
            phones->config.chosen.host ? phones->config.chosen : (Address){LOOPBACK_HOST};
        return 1;
    }
    int count = address_list_hosts(hosts);

    for (int i = 0; i < count; i++) {
        addresses[i] = (Address){hosts[i], USUAL_PORT};
    }
    return count;
}

int phones_address_count(const Phones *phones)
{
    return list_addresses(phones, (Address[MAX_INTERFACES]){{0}});
}

bool phones_listen_next(Phones *phones, Error *error)
{
    Address addresses[MAX_INTERFACES];
    int count = list_addresses(phones, addresses), next = 0;

    if (count == 0) {
        return error_set(error, "this computer is not on a network");
    }
    for (int i = 0; phones->server && i < count; i++) {
        if (addresses[i].host == phones_invitation(phones)->address.host) {
            next = (i + 1) % count;
        }
    }
    return phones_listen(phones, addresses[next], error) ||
           (!phones->config.chosen.host &&
            phones_listen(phones, (Address){addresses[next].host, 0}, error));
}

bool phones_resume(Phones *phones, Error *error)
{
    char text[MAX_ADDRESS_BYTES];
    Address address;

    if (phones->server || !phones_in_build() || !guests_remembered(phones->room, text)) {
        return true;
    }
    return address_parse(text, &address, error) && phones_listen(phones, address, error);
}

void phones_turn_off(Phones *phones)
{
    server_stop(phones->server, true);
    phones->server = NULL;
    guests_dismiss(phones->room);
}

void phones_update(Phones *phones)
{
    if (phones->server) {
        server_update(phones->server);
    }
}

const Invitation *phones_invitation(const Phones *phones)
{
    return phones->server ? server_invitation(phones->server) : NULL;
}

SeatSet phones_present(const Phones *phones)
{
    return phones->server ? server_present(phones->server) : 0;
}
