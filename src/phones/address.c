/* Reads and writes addresses, and finds this machine's own. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for the interface flags */
#endif

#include "src/phones/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    } ranges[] = {{0xC0A80000, 16}, {0x0A000000, 8}, {0xAC100000, 12}};
    int rank = 0;

    while (rank < (int)(sizeof ranges / sizeof *ranges) &&
           (host ^ ranges[rank].network) >> (32 - ranges[rank].bits) != 0) {
        rank++;
    }
    return rank;
}

static int compare_hosts(const void *a, const void *b)
{
    return remoteness(*(const uint32_t *)a) - remoteness(*(const uint32_t *)b);
}

int address_list_hosts(uint32_t hosts[MAX_INTERFACES])
{
    struct ifaddrs *interfaces;
    int count = 0;

    if (getifaddrs(&interfaces) != 0) {
        return 0;
    }
    for (struct ifaddrs *at = interfaces; at && count < MAX_INTERFACES; at = at->ifa_next) {
        bool usable = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;

        if (usable && at->ifa_addr && at->ifa_addr->sa_family == AF_INET) {
            hosts[count++] = ntohl(((const struct sockaddr_in *)at->ifa_addr)->sin_addr.s_addr);
        }
    }
    freeifaddrs(interfaces);
    qsort(hosts, count, sizeof *hosts, compare_hosts);
    return count;
}
