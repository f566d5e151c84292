#include "src/client/stop.h"

#include <string.h>

#include "src/client/open.h"
#include "src/client/progress.h"

const Stop *client_stop(const Client *client)
{
    const Session *session = client->host->session;

    return session ? session_record(session)->setup.stop : NULL;
}

bool client_tally(const Client *client, int event_count, Tally *tally)
{
    View before_deal;

    if (!client_stop(client) || client_seat(client) != PLAYER_SEAT) {
        return false;
    }
    client_view_before_deal(client, &before_deal);
    tally_begin(tally, client_stop(client), &before_deal);
    for (int i = 0; i < at_most(client_event_count(client), event_count); i++) {
        Event event = client_event(client, i);

        tally_follow(tally, &event);
    }
    return true;
}

StarSet client_stars(const Client *client)
{
    const Host *host = client->host;

    return host->kind == GAME_KEPT ? record_stars(session_record(host->session)) : 0;
}

const char *room_unfinished_stop(Client *room)
{
    Host *host = room->host;
    const Profile *profile = room_profile(room);

    if (!host_can_continue(host)) {
        return "";
    }
    const Record *record = session_record(host->put_aside ? host->put_aside : host->session);
    const char *name = record->seats[PLAYER_SEAT].name;
    bool is_theirs = strcmp(name, profile->name) == 0 || strcmp(name, profile->formerly) == 0;

    return record->setup.stop && is_theirs ? record->setup.stop->id : "";
}
