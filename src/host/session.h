/* One game as the Host runs it: the whole state, its record, every Event so far, and the bots'
 * memories. */
#ifndef SRC_HOST_SESSION_H
#define SRC_HOST_SESSION_H

#include "engine/bots/bot.h"
#include "engine/prompt/prompt.h"
#include "engine/record/record.h"

SeatInfo seat_info(const char *controller);
SeatInfo bot_seat(BotLevel level);

/* The level of the bot that has a seat or, if a person has it, of the one that would take over. */
BotLevel seat_bot_level(const SeatInfo *seat);

typedef struct Session Session;

/* Each returns NULL, with the cause in `error`, if the game cannot be played. */
Session *session_start(const Setup *setup, const SeatInfo seats[], const Deck *deck, Error *error);
Session *session_load(const char *path, Error *error);

/* Takes over what a sound record holds. */
Session *session_open(const Record *record);
void session_close(Session *session);

/* Closes a session, and leaves its record to the caller, in memory from malloc. */
Record *session_give_up_record(Session *session);

/* The game's record, as text for free(). It holds every secret, so it is only for writing down. */
char *session_to_text(const Session *session);

const Deck *session_deck(const Session *session);
const SeatInfo *session_seat(const Session *session, Seat seat);
SeatSet session_humans(const Session *session);

/* Those, and the seats that a person has had in this game and given up. */
SeatSet session_seats_ever_human(const Session *session);

/* Gives a bot's seat to a person, or a person's to a bot. */
void session_hand_over(Session *session, Seat seat, const char *controller);
void session_name_seat(Session *session, Seat seat, const char *name);

/* What is public. It changes as the game goes on. */
const Table *session_table(const Session *session);

/* `viewer` is a seat or SEAT_ROOM. */
void session_view(const Session *session, Seat viewer, View *view);
void session_view_before_deal(const Session *session, Seat viewer, View *view);

/* Worked out once for each revision, and good until the next. */
const Prompt *session_prompt(Session *session, Seat viewer);

/* Every Event since the deal. Undo shortens the list. */
int session_event_count(const Session *session);
Event session_event(const Session *session, int index, Seat viewer);

/* How many of those Events no undo can reach. */
int session_settled_events(const Session *session);

/* Goes up at every move, undo and change of controller, and never comes back down. */
unsigned session_revision(const Session *session);
unsigned session_undos(const Session *session);

Refusal session_play(Session *session, Move move);

/* Makes a legal move as part of the choice that made the last one, to be undone with it. */
void session_play_on(Session *session, Move move);

/* Takes back a seat's last move, unless it revealed something or was not theirs. */
bool session_can_undo(const Session *session, Seat seat);
bool session_undo(Session *session, Seat seat);

/* Whether the game is waiting for any bot. */
bool session_awaits_bot(const Session *session);

/* Sets the awaited bot, if there is one, thinking off this thread. Any change to the game makes it
 * think again. */
void session_start_thinking(Session *session);

/* True once the awaited bot has a move to play. With `wait`, returns only then. */
bool session_bot_move(Session *session, bool wait, Move *move);

/* True once the master bot knows what it would do in an awaited seat's place, knowing only what the
 * seat does. The first call sets it thinking. With `wait`, returns only with the answer. */
bool session_hint(Session *session, Seat seat, bool wait, Move *move);

/* What a seat has seen and remembers, as a bot in its place would. */
const BotMemory *session_memory(const Session *session, Seat seat);

const Record *session_record(const Session *session);
bool session_is_over(const Session *session);

#endif
