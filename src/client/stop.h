/* The stop of the trail that is being played, and how the player is getting on. */
#ifndef SRC_CLIENT_STOP_H
#define SRC_CLIENT_STOP_H

#include "engine/trail/tally.h"
#include "src/client/client.h"

/* NULL unless the running game is a stop. It lasts as long as that game. */
const Stop *client_stop(const Client *client);

/* As it stood after that many Events, so that it need not run ahead of the screen. False unless the
 * Client is that of a stop's player. */
bool client_tally(const Client *client, int event_count, Tally *tally);

/* What the running game has earned: none until it is over, and none unless it is a kept one. This
 * replays the game, so ask once. */
StarSet client_stars(const Client *client);

/* For the room: the id of the stop that room_continue() would go back to, if that game belongs to
 * whoever is playing; otherwise "". It lasts until a game is next dealt or left. */
const char *room_unfinished_stop(Client *room);

#endif
