/* A Client is all that a scene or the phone server holds of the game. It is opened for the room or
 * for one person, and yields only what they may know: Views, numbered Events and Prompts. */
#ifndef SRC_CLIENT_CLIENT_H
#define SRC_CLIENT_CLIENT_H

#include "engine/prompt/prompt.h"
#include "src/host/facts.h"

typedef struct Client Client;

/* Accepts NULL. */
void client_close(Client *client);

/* SEAT_ROOM for the room, and for a person who has no seat. */
Seat client_seat(const Client *client);

GameKind client_game_kind(const Client *client);
Progress client_progress(const Client *client);
Pace client_pace(const Client *client);
Showing client_showing(const Client *client);

/* bit(Aid) for each that is switched on. */
uint32_t client_aids(const Client *client);

/* The running game's deck or, if there is none, the deck for new games. */
const Deck *client_deck(const Client *client);

Seating client_seating(const Client *client);

/* A seat's own name, which lasts until the seats next change. It may be empty. */
const char *client_seat_name(const Client *client, Seat seat);

/* The named rival in a seat of the running game, or NULL. */
const struct Rival *client_rival(const Client *client, Seat seat);

Audience client_audience(const Client *client);

/* Tonight's. They last as long as the Host. */
const Standings *client_standings(const Client *client);

/* The rest need a running game. */

/* What is public. It changes as the game goes on. */
const Table *client_table(const Client *client);
SeatSet client_humans(const Client *client);

void client_view(const Client *client, View *view);
void client_view_before_deal(const Client *client, View *view);

/* What the seat may do now. It lasts until the game next changes. */
const Prompt *client_prompt(const Client *client);

/* Every Event since the deal, as this Client witnessed it. Undo shortens the list. */
int client_event_count(const Client *client);
Event client_event(const Client *client, int index);

/* How many of them a phone may show: those that the shared screen has, and those that answer the
 * seat's own taps or claim. */
int client_events_seen(const Client *client);

/* Short for that part of client_progress(). */
unsigned client_revision(const Client *client);

/* Makes one of the Prompt's choices, and then the steps that are not worth asking about. */
Refusal client_choose(Client *client, Move move, Shortcut shortcut);

/* Makes just this move. Both refuse any that is not for this Client's own seat. */
Refusal client_play(Client *client, Move move);

/* Takes back the seat's last real choice, unless it revealed something. */
bool client_can_undo(const Client *client);
bool client_undo(Client *client);

/* True once the master bot knows what it would do in the seat's place, which the game must be
 * waiting for. The first call sets it thinking. With `wait`, returns only with the answer. */
bool client_hint(const Client *client, bool wait, Move *move);

/* Whether the next move is a bot's, and so will come by itself. */
bool client_awaits_host(const Client *client);

/* How long the last call has left, if it has a timer. */
float client_seconds_left(const Client *client);

#endif
