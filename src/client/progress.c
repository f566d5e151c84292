#include "src/client/progress.h"

#include "src/client/open.h"
#include "src/host/alone.h"
#include "src/host/profiles.h"

Profile *room_profile(const Client *room)
{
    return profiles_playing(room->host->profiles);
}

int room_profile_count(const Client *room)
{
    return room->host->profiles->file.count;
}

const Profile *room_profile_at(const Client *room, int index)
{
    return &room->host->profiles->file.profiles[index];
}

void room_choose_profile(Client *room, int index)
{
    profiles_choose(room->host->profiles, room_profile_at(room, index));
}

Objection room_play_as(Client *room, const char *name)
{
    return host_play_as(room->host, name);
}

Objection room_rename_player(Client *room, const char *name)
{
    return host_rename_player(room->host, name);
}

QuickGame room_quick_game(const Client *room)
{
    return host_quick_game(room->host);
}

bool room_line_up_quick_game(Client *room, Lineup *lineup, Error *error)
{
    return host_line_up_quick_game(room->host, lineup, error);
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
