#include "src/host/clock.h"

#include <math.h>
#include <string.h>

/* A bot waits this long whatever it is thinking, so that its pace gives nothing away. For the
 * steps that follow its card, it thinks while the last one is being shown. */
#define PAUSE_BEFORE_CARD 0.15F

void clock_catch_up(Clock *clock, const Session *session)
{
    clock->showing.events = session_event_count(session);
    if (clock->shown != session_revision(session)) {
        clock->shown = session_revision(session);
        clock->waited = 0;
    }
}

/* What follows the end of the turn is no answer to the tap, and waits for the screen. */
void clock_note_tap(Clock *clock, const Session *session, Seat seat, int events_before)
{
    int end = events_before;

    while (end < session_event_count(session) &&
           session_event(session, end++, seat).kind != EVENT_TURN_ENDED) {
    }
    clock->tapped_at = events_before;
    clock->answered[seat] = end;
}

/* The screen shows an undo at once. */
void clock_note_undo(Clock *clock, const Session *session)
{
    clock->tapped_at = 0;
    clock->showing = (Showing){session_event_count(session)};
    memset(clock->answered, 0, sizeof clock->answered);
}

void clock_hurry(Clock *clock)
{
    clock->waited = fmaxf(clock->waited, PAUSE_BEFORE_CARD);
}

static void time_last_call(Clock *clock, Session *session, float seconds)
{
    const Table *table = session_table(session);

    clock->last_call += seconds;
    if (clock->last_call < clock->pace.timer) {
        return;
    }
    for (uint32_t silent = table_undecided(table) & session_humans(session); silent;) {
        session_play(session, (Move){.kind = MOVE_LET_GO, .seat = take_bit(&silent)});
    }
}

static void move_bot(Clock *clock, Session *session)
{
    float pause = session_table(session)->turn.slot ? 0 : PAUSE_BEFORE_CARD;
    Move move;

    if (clock->waited >= pause && session_bot_move(session, clock->pace.synchronous, &move)) {
        session_play(session, move);
    }
}

void clock_run(Clock *clock, Session *session, float seconds)
{
    bool last_call = session_table(session)->phase == PHASE_LAST_CALL;

    clock->last_call = last_call ? clock->last_call : 0;
    if (clock->pace.paused || clock->shown != session_revision(session)) {
        return;
    }
    clock->waited += seconds * clock->pace.speed;
    if (last_call && clock->pace.timer > 0) {
        time_last_call(clock, session, seconds);
    }
    if (clock->shown == session_revision(session) && session_awaits_bot(session)) {
        move_bot(clock, session);
    }
}
