/* A phone at a running App, over loopback. Each request returns the reply's status. */
#ifndef TESTS_PHONES_GUEST_H
#define TESTS_PHONES_GUEST_H

#include "src/app/app.h"
#include "src/phones/protocol/request.h"

typedef struct {
    App *app; /* kept turning while a reply is awaited; NULL if another thread runs its loop */
    Invitation invitation;
    char token[TOKEN_DIGITS + 1];
    Stamp stamp;
} Guest;

Guest guest_at(App *app);

int guest_join(Guest *guest, Seat seat);

/* `ask` is "join" or "claim". */
int guest_knock(Guest *guest, const char *ask, const char *name);

/* `more` is further fields, each after a comma. */
int guest_ask(Guest *guest, const char *ask, const char *more);

/* Answers the state that was last fetched, or fetches the latest and answers that. */
int guest_tap(Guest *guest, Move move);
int guest_play(Guest *guest, Move move);

#endif
