/* Berkeley sockets, and the few calls in which the systems' versions differ. */
#ifndef SRC_PLATFORM_SOCKETS_H
#define SRC_PLATFORM_SOCKETS_H

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif
#include <stdint.h>

#include "engine/base/error.h"

/* Below 0 for none. */
typedef intptr_t Socket;

/* For TCP. It may take a port that was lately closed, but not one that another program holds. */
Socket platform_open_socket(void);
void platform_close_socket(Socket closing);

/* As error_from_errno(), for the socket call that has just failed. */
bool platform_socket_failed(Error *error, const char *subject);

typedef struct {
    uint32_t host;   /* IPv4, in this machine's byte order */
    bool is_cut_off; /* known to have no router, like a virtual machine's private network */
} Interface;

/* Lists up to `most` that are running, without the loopback, and returns how many. */
int platform_list_interfaces(Interface *interfaces, int most);

#endif
