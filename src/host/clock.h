/* What happens by itself: the bots' moves, and the end of the last call. Both wait for the screen
 * to catch up. */
#ifndef SRC_HOST_CLOCK_H
#define SRC_HOST_CLOCK_H

#include "src/host/facts.h"
#include "src/host/session.h"

typedef struct {
    Pace pace;
    unsigned shown;  /* the session's revision that the screen has caught up with */
    float waited;    /* game seconds since then */
    float last_call; /* real seconds that this last call has been on the screen */
    int tapped_at;   /* see Progress */
    Showing showing;
    int answered[MAX_PLAYERS]; /* Events that a phone has had at once, in answer to its taps */
} Clock;

void clock_run(Clock *clock, Session *session, float seconds);

void clock_catch_up(Clock *clock, const Session *session);

/* A phone's move has added to the game's `events_before` Events. */
void clock_note_tap(Clock *clock, const Session *session, Seat seat, int events_before);
void clock_note_undo(Clock *clock, const Session *session);

/* Cuts short the pause before the next move. */
void clock_hurry(Clock *clock);

#endif
