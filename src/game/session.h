/* The running game. Outside the engine, only this module sees the whole state: everything else
 * asks it for a View, or for the Events as one seat witnessed them. */
#ifndef SRC_GAME_SESSION_H
#define SRC_GAME_SESSION_H

#include "engine/bots/bot.h"
#include "engine/record/record.h"

#define HUMAN "human" /* a SeatInfo.controller that is not a bot's level */

typedef struct Session Session;

/* Each returns NULL, with the cause in `error`, if the game cannot be played. */
Session *session_start(const Setup *setup, const SeatInfo seats[], const Deck *deck, Error *error);
Session *session_load(const char *path, Error *error);

void session_close(Session *session);

/* The game's record, as text for free(). It holds every secret, so it is only for writing down. */
char *session_to_text(const Session *session);

const Deck *session_deck(const Session *session);
const SeatInfo *session_seat(const Session *session, Seat seat);
SeatSet session_humans(const Session *session);
void session_set_controller(Session *session, Seat seat, const char *controller);

/* What is public. It changes as the game goes on. */
const Table *session_table(const Session *session);

/* `viewer` is a seat or SEAT_ROOM. */
void session_view(const Session *session, Seat viewer, View *view);
void session_view_before_deal(const Session *session, Seat viewer, View *view);

/* Every Event since the deal. Undo shortens the list. */
int session_event_count(const Session *session);
Event session_event(const Session *session, int index, Seat viewer);

/* How many of those Events no undo can reach. */
int session_settled_events(const Session *session);

/* Goes up at every move, undo and change of controller, and never comes back down. */
unsigned session_revision(const Session *session);

Refusal session_play(Session *session, Move move);

/* Takes back a seat's last move, unless it revealed something or was not theirs. */
bool session_can_undo(const Session *session, Seat seat);
bool session_undo(Session *session, Seat seat);

/* Whether the game is waiting for any bot. */
bool session_awaits_bot(const Session *session);

/* Sets the awaited bot thinking, off this thread, and returns true once it has a move to play.
 * With `wait`, returns only then. Any change to the game makes it think again. */
bool session_bot_move(Session *session, bool wait, Move *move);

/* What a seat has seen and remembers, as a bot in its place would. */
const BotMemory *session_memory(const Session *session, Seat seat);

/* The whole truth, once the game is over and there are no more secrets; until then NULL. */
const Record *session_finished_record(const Session *session);

#endif
