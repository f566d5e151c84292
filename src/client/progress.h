/* Who is playing on this screen, and how far they have got, through the room's Client. */
#ifndef SRC_CLIENT_PROGRESS_H
#define SRC_CLIENT_PROGRESS_H

#include "src/client/client.h"
#include "src/host/earnings.h"
#include "src/host/lineup.h"
#include "src/store/profile.h"

/* Whoever is playing: never NULL. A game that they start alone gives its seat their `name`. */
Profile *room_profile(const Client *room);

/* All who have played here. */
int room_profile_count(const Client *room);
const Profile *room_profile_at(const Client *room, int index);
void room_choose_profile(Client *room, int index);

/* As host_play_as() and host_rename_player(). */
Objection room_play_as(Client *room, const char *name);
Objection room_rename_player(Client *room, const char *name);

/* The last set-up of whoever is playing. */
QuickGame room_quick_game(const Client *room);

/* Fills it into a line-up, and chooses its deck. False, with the cause in `error`, if the deck
 * cannot be used; the rest still stands. */
bool room_line_up_quick_game(Client *room, Lineup *lineup, Error *error);

/* The profile that a seat of the running game adds to; NULL for a bot or a nameless guest. */
Profile *room_seat_profile(const Client *room, Seat seat);

/* What the running game earned as it ended. Until then, and once it is left, nothing. */
const Earnings *room_earnings(const Client *room);

#endif
