#include "src/host/clock.h"

#include <math.h>

/* A bot waits this long whatever it is thinking, so that its pace gives nothing away. */
#define BOT_PAUSE 0.45F
#define AUTOMATIC_PAUSE 0.1F

/* The step that takes itself for the active player, if there is one. */
static bool automatic_move(const Session *session, SeatSet at_screen, Move *move)
{
    const Table *table = session_table(session);
    const Deck *deck = session_deck(session);
    MoveList moves;
    View view;

    if (!has_bit(at_screen, table->active) || table->phase == PHASE_PLAN) {
        return false;
    }
    session_view(session, table->active, &view);
    view_legal_moves(&view, deck, &moves);
    *move = (Move){.kind = MOVE_USE_LEADER, .seat = table->active};
    if (table->decision.purpose == PURPOSE_ARRANGE) {
        move->kind = MOVE_DONE_ARRANGING;
        return !table_position_matters(table, deck, table->active);
    }
    if (moves.count == 1 &&
        (moves.moves[0].kind == MOVE_SELL || table->decision.target == TARGET_RIVAL)) {
        *move = moves.moves[0];
        return true;
    }
    /* Alone, a leader's ability cannot come at a bad moment, and its pick can still be declined. */
    return table->phase == PHASE_ABILITIES && !table_is_deciding(table) &&
           table_usable_abilities(table, deck) == bit(SOURCE_LEADER);
}

bool clock_will_move(const Clock *clock, const Session *session, SeatSet at_screen)
{
    return session_awaits_bot(session) ||
           (!clock->by_hand && automatic_move(session, at_screen, &(Move){0}));
}

void clock_catch_up(Clock *clock, const Session *session)
{
    if (clock->shown != session_revision(session)) {
        clock->shown = session_revision(session);
        clock->waited = 0;
    }
}

void clock_hurry(Clock *clock)
{
    clock->waited = fmaxf(clock->waited, BOT_PAUSE);
}

Refusal clock_play(Clock *clock, Session *session, Move move)
{
    Refusal refusal = session_play(session, move);

    if (refusal == REFUSAL_NONE && move.kind != MOVE_DOUBT && move.kind != MOVE_LET_GO) {
        clock->by_hand = false;
    }
    return refusal;
}

bool clock_undo(Clock *clock, Session *session, SeatSet at_screen, Seat seat)
{
    if (!session_can_undo(session, seat)) {
        return false;
    }
    while (session_undo(session, seat) && automatic_move(session, at_screen, &(Move){0})) {
    }
    clock->by_hand = true;
    clock->tapped_at = 0;
    return true;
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

static void move_on(Clock *clock, Session *session, SeatSet at_screen)
{
    bool answering = session_table(session)->phase == PHASE_LAST_CALL;
    Move move;

    if (session_awaits_bot(session)) {
        if (clock->waited >= (answering ? AUTOMATIC_PAUSE : BOT_PAUSE) &&
            session_bot_move(session, clock->pace.synchronous, &move)) {
            session_play(session, move);
        }
    } else if (!clock->by_hand && clock->waited >= AUTOMATIC_PAUSE &&
               automatic_move(session, at_screen, &move)) {
        session_play(session, move);
    }
}

void clock_run(Clock *clock, Session *session, SeatSet at_screen, float seconds)
{
    bool last_call = session_table(session)->phase == PHASE_LAST_CALL;

    clock->last_call = last_call ? clock->last_call : 0;
    if (clock->pace.paused) {
        return;
    }
    session_start_thinking(session); /* while the last move is being shown */
    if (clock->shown != session_revision(session)) {
        return;
    }
    clock->waited += seconds * clock->pace.speed;
    if (last_call && clock->pace.timer > 0) {
        time_last_call(clock, session, seconds);
    }
    if (clock->shown == session_revision(session)) {
        move_on(clock, session, at_screen);
    }
}
