/* Who is playing on this screen, and how far they have got, through the room's Client. */
#ifndef SRC_CLIENT_PROGRESS_H
#define SRC_CLIENT_PROGRESS_H

#include "src/client/client.h"
#include "src/host/earnings.h"
#include "src/store/profile.h"

/* Whoever is playing: never NULL. A game that they start alone gives its seat their `name`. */
Profile *room_profile(const Client *room);

/* The profile that a seat of the running game adds to; NULL for a bot or a nameless guest. */
Profile *room_seat_profile(const Client *room, Seat seat);

/* What the running game earned as it ended. Until then, and once it is left, nothing. */
const Earnings *room_earnings(const Client *room);

#endif
