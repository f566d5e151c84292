#include "src/client/stop.h"

#include "src/client/open.h"
#include "src/client/progress.h"
#include "src/host/profiles.h"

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

    if (!host_can_continue(host)) {
        return "";
    }
    const Session *session = host->put_aside ? host->put_aside : host->session;
    const Stop *stop = session_record(session)->setup.stop;

    return stop && profiles_first_seat(host->profiles, session) == room_profile(room) ? stop->id
                                                                                      : "";
}
