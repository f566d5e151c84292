/* What happens by itself: the bots' moves, the end of the last call, and steps that leave a person
 * no real choice. All of it waits for the screen to catch up. */
#ifndef SRC_HOST_CLOCK_H
#define SRC_HOST_CLOCK_H

#include "src/host/facts.h"
#include "src/host/session.h"

typedef struct {
    Pace pace;
    unsigned shown;  /* the session's revision that the screen has caught up with */
    float waited;    /* game seconds since then */
    float last_call; /* real seconds that this last call has been on the screen */
    bool by_hand;    /* after an undo, no step takes itself */
    int tapped_at;   /* see Progress */
} Clock;

/* `at_screen` is the people who play on the shared screen. Only their steps take themselves. */
void clock_run(Clock *clock, Session *session, SeatSet at_screen, float seconds);

void clock_catch_up(Clock *clock, const Session *session);

/* Cuts short the pause before the next move. */
void clock_hurry(Clock *clock);

/* A person's move, and their undo, which goes back past the steps that took themselves. */
Refusal clock_play(Clock *clock, Session *session, Move move);
bool clock_undo(Clock *clock, Session *session, SeatSet at_screen, Seat seat);

/* Whether the next move will come by itself, with no person to make it. */
bool clock_will_move(const Clock *clock, const Session *session, SeatSet at_screen);

#endif
