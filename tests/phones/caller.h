/* The smallest HTTP client that will do, for talking to the server on loopback. */
#ifndef TESTS_PHONES_CALLER_H
#define TESTS_PHONES_CALLER_H

#include "src/phones/address.h"

typedef struct {
    int status; /* 0 if the connection was closed without an answer */
    char text[16384];
} Heard;

/* A connection from 127.0.0.`device`, so that one test can be several devices. */
int caller_dial(uint16_t port, int device);

void caller_write(int line, const char *text);

/* Writes a whole request to /ask. `body` has ' for ". */
void caller_post(int line, const char *body);

/* Whether there is something to read, or the end, within `ms`. */
bool caller_ready(int line, int ms);

/* Reads to the end, and closes the connection. */
Heard caller_read(int line);

#endif
