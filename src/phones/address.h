/* An IPv4 address and a port, as in 192.168.1.20:8642. */
#ifndef SRC_PHONES_ADDRESS_H
#define SRC_PHONES_ADDRESS_H

#include "engine/base/types.h"

enum { USUAL_PORT = 8642, LOOPBACK_HOST = 0x7F000001, MAX_INTERFACES = 8 };

typedef struct {
    uint32_t host; /* in this machine's byte order */
    uint16_t port;
} Address;

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

bool address_parse(const char *text, Address *address, Error *error);
AddressText address_text(Address address);

/* The hosts by which a phone might reach this machine, the likeliest first. They are read from
 * the interfaces, and nothing is sent. Returns how many. */
int address_list_hosts(uint32_t hosts[MAX_INTERFACES]);

#endif
