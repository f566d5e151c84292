/* Reads and writes addresses, and finds this machine's own. */
#include "src/phones/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/platform/sockets.h"

enum { PRIVATE_RANGES = 3, RANKS = 2 * (PRIVATE_RANGES + 1), MOST_CONSIDERED = 64 };

bool address_parse(const char *text, Address *address, Error *error)
{
    char host[INET_ADDRSTRLEN];
    char port[sizeof "65535"];
    int length = 0;
    struct in_addr binary;

    if (sscanf(text, "%15[0-9.]:%5[0-9]%n", host, port, &length) != 2 || text[length] != '\0' ||
        inet_pton(AF_INET, host, &binary) != 1 || strtol(port, NULL, 10) > UINT16_MAX) {
        return error_set(error, "'%s' is not an address and port such as 192.168.1.20:%d", text,
                         USUAL_PORT);
    }
    if (binary.s_addr == htonl(INADDR_ANY)) {
        return error_set(error,
                         "phones cannot reach 0.0.0.0: name one of this machine's addresses");
    }
    *address = (Address){ntohl(binary.s_addr), (uint16_t)strtol(port, NULL, 10)};
    return true;
}

AddressText address_text(Address address)
{
    AddressText out;

    snprintf(out.text, sizeof out.text, "%u.%u.%u.%u:%u", address.host >> 24,
             address.host >> 16 & 0xFF, address.host >> 8 & 0xFF, address.host & 0xFF,
             address.port);
    return out;
}

/* Home routers hand out 192.168 addresses; containers and tunnels tend to take the other ranges. */
static int remoteness(uint32_t host)
{
    static const struct {
        uint32_t network;
        int bits;
    } ranges[PRIVATE_RANGES] = {{0xC0A80000, 16}, {0x0A000000, 8}, {0xAC100000, 12}};
    int rank = 0;

    while (rank < PRIVATE_RANGES &&
           (host ^ ranges[rank].network) >> (32 - ranges[rank].bits) != 0) {
        rank++;
    }
    return rank;
}

static int rank_of(Interface candidate)
{
    return remoteness(candidate.host) + (candidate.is_cut_off ? RANKS / 2 : 0);
}

int address_list_hosts(uint32_t hosts[MAX_INTERFACES])
{
    Interface interfaces[MOST_CONSIDERED];
    int found = platform_list_interfaces(interfaces, MOST_CONSIDERED), count = 0;

    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < found && count < MAX_INTERFACES; i++) {
            if (rank_of(interfaces[i]) == rank) {
                hosts[count++] = interfaces[i].host;
            }
        }
    }
    return count;
}
