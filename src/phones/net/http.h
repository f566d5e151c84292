/* The HTTP server. Its own thread does all the reading and writing, so a slow phone stalls nothing.
 * It serves files and refuses bad requests by itself, and parks good ones for http_serve(). */
#ifndef SRC_PHONES_NET_HTTP_H
#define SRC_PHONES_NET_HTTP_H

#include "src/phones/address.h"
#include "src/phones/protocol/request.h"

enum {
    MAX_CONNECTIONS = 96,
    MAX_PEER_CONNECTIONS = 32,
    MAX_HEADER_BYTES = 8192,
    MAX_HEADER_FIELDS = 256, /* lines, cookies and URL arguments together */
    IDLE_SECONDS = 15,
    REQUEST_BURST = 400, /* from one device, and then one in every REQUEST_MS */
    REQUEST_MS = 5,
};

typedef struct Http Http;

/* Fills in the reply, or returns false to leave the request parked. */
typedef bool Answerer(void *context, const Request *request, Reply *reply);

/* A port of 0 in `address` is replaced by the one that was taken. `wake`, unless NULL, is called
 * on the server's thread whenever a request is parked. */
Http *http_start(Address *address, const char *assets, void (*wake)(void), Error *error);

/* Accepts NULL. With `for_good`, the phones that are waiting for news are told that it is. */
void http_stop(Http *http, bool for_good);

/* Offers each parked request to `answer`, oldest first, on the calling thread. */
void http_serve(Http *http, Answerer *answer, void *context);

#endif
