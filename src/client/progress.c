#include "src/client/progress.h"

#include "src/client/open.h"
#include "src/host/profiles.h"

Profile *room_profile(const Client *room)
{
    return profiles_playing(room->host->profiles);
}

Profile *room_seat_profile(const Client *room, Seat seat)
{
    const Host *host = room->host;

    if (!host->session || !has_bit(session_humans(host->session), seat)) {
        return NULL;
    }
    return profiles_of_seat(host->profiles, host->session, seat);
}

const Earnings *room_earnings(const Client *room)
{
    return &room->host->profiles->earnings;
}
