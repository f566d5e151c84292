/* Who is at the table: what the program tells the phone server at each update. */
#ifndef SRC_PHONES_COMPANY_H
#define SRC_PHONES_COMPANY_H

#include "src/game/session.h"

enum { CODE_DIGITS = 6 };

/* The seats of a game, or of one that is being set up. */
typedef struct {
    uint8_t count;  /* 0 while there is neither; phones then keep their seats and wait */
    SeatSet humans; /* a phone loses any other seat */
    bool paused;
    uint8_t leaders[MAX_PLAYERS];
    char names[MAX_PLAYERS][MAX_NAME_BYTES]; /* empty for a player who goes by their leader's */
} Seating;

typedef struct {
    Seating seating;
    const Deck *deck;
    Session *session;     /* NULL until the cards are dealt */
    unsigned game_number; /* differs from one session to the next */
} Company;

#endif
