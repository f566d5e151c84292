/* Codes and the daily deal, through the room's Client. */
#ifndef SRC_CLIENT_DEALS_H
#define SRC_CLIENT_DEALS_H

#include "src/client/client.h"
#include "src/host/offer.h"

Date room_today(const Client *room);
Terms room_daily_terms(Date date);
CodeOffer room_read_code(const Client *room, const char *text);

/* As host_deal_code() and host_deal_daily(). Close the scenes that show the running game first. */
CodeFault room_deal_code(Client *room, const char *text);
void room_deal_daily(Client *room, Date date);

/* Whether anybody has moved in the running game, as they may have in a daily deal. */
bool room_game_has_begun(const Client *room);

/* The running game's code. It holds the seed, so it is empty until the game is over. */
Code room_code(const Client *room);

/* Whose try at a daily deal the running game is, and for which date; or NULL. */
const Profile *room_daily_try(const Client *room, Date *date);

#endif
