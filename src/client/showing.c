/* How much of the game the shared screen has shown, so that phones can keep step with it. */
#include "src/client/open.h"
#include "src/client/room.h"

void room_show(Client *room, Showing showing)
{
    room->host->clock.showing = showing;
}

static bool is_scoring(EventKind kind)
{
    return kind == EVENT_SAFE_OPENED || kind == EVENT_SCORED;
}

/* The table runs through the scoring's Events unseen, and leaves them to be counted out. */
Showing client_showing(const Client *client)
{
    const Session *session = client->host->session;
    Showing showing = client->host->clock.showing;
    int end = 0;

    if (!session) {
        return (Showing){0};
    }
    showing.events = at_most(session_event_count(session), showing.events);
    if (session_is_over(session) && !showing_is_over(showing)) {
        while (end < showing.events && !is_scoring(client_event(client, end).kind)) {
            end++;
        }
        showing.events = end;
    }
    return showing;
}

static bool is_answer_to(const Client *client, int index, Seat seat)
{
    Event event = client_event(client, index);

    return (event.kind == EVENT_DOUBTED || event.kind == EVENT_LET_GO) &&
           client_table(client)->active == seat && event.seat != seat;
}

int client_events_seen(const Client *client)
{
    Seat seat = client_seat(client);
    int count = client_event_count(client), seen = client_showing(client).events;

    if (seat == SEAT_ROOM) {
        return seen;
    }
    seen = at_least(seen, at_most(count, client->host->clock.answered[seat]));
    while (seen < count && is_answer_to(client, seen, seat)) {
        seen++;
    }
    return seen;
}
