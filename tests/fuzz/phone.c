/* Requests to a game of three humans, two of whom have joined. No socket is opened. */
#include <stdlib.h>
#include <string.h>

#include "src/client/room.h"
#include "src/phones/net/files.h"
#include "tests/fuzz/targets.h"
#include "tests/phones/gathering.h"
#include "ui/base/memory.h"

/* The bytes are tried as the URL of a file too. */
static bool try_request(Gathering *party, const char *body, size_t length)
{
    unsigned revision = session_revision(party->host->session);
    Reply reply = gathering_send(party, body, length);
    char *url = or_abort(strndup(body, length));
    PublicFile file;

    promise(reply.status == STATUS_OK || session_revision(party->host->session) == revision,
            "a refused request changes nothing");
    promise(reply.status == 0 || reply.body, "every reply has a body");
    promise(!files_resolve(url, &file) || !strstr(file.path, ".."), "no URL leaves the assets");
    free(reply.body);
    free(url);
    return reply.status == STATUS_OK || reply.status == 0;
}

/* Dealing takes far longer than any request, so one game serves until something changes. */
static Gathering *fresh_party(void)
{
    static Gathering party;
    static unsigned revision;

    if (!party.host || session_revision(party.host->session) != revision ||
        client_audience(party.room).count > 0 || room_petition(party.room).kind != PETITION_NONE) {
        gathering_close(&party);
        gathering_open(&party);
        revision = session_revision(party.host->session);
    }
    gathering_seat_all(&party);
    room_release_phone(party.room, GUESTS - 1);
    protocol_close(&party.protocol);
    protocol_open(&party.protocol, party.room, party.phrases);
    return &party;
}

/* The text is sent whole or, if it is a JSON array, item by item. */
bool try_phone_requests(const char *text, size_t length)
{
    json_t *requests = json_loadb(text, length, 0, NULL);
    Gathering *party = fresh_party();
    bool accepted = json_is_array(requests) || try_request(party, text, length);
    for (size_t i = 0; i < json_array_size(requests); i++) {
        json_t *request = json_array_get(requests, i);
        /* No fuzzer would guess the stamp. */
        if (json_is_null(json_object_get(request, "stamp"))) {
            protocol_attend(&party->protocol);
            json_object_set_new(request, "stamp", json_integer(party->protocol.stamp));
        }
        char *body = or_abort(json_dumps(request, JSON_COMPACT | JSON_ENCODE_ANY));
        accepted &= try_request(party, body, strlen(body));
        free(body);
    }
    json_decref(requests);
    return accepted;
}
