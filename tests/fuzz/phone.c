/* Requests to a lobby, or to a game of three humans, two of whom have joined, with an onlooker. No
 * socket is opened. */
#include <stdlib.h>
#include <string.h>

#include "src/client/room.h"
#include "src/phones/net/files.h"
#include "tests/fuzz/targets.h"
#include "tests/phones/gathering.h"
#include "ui/base/memory.h"

static unsigned revision_of(const Gathering *party)
{
    return party->host->session ? session_revision(party->host->session) : 0;
}

/* The bytes are tried as the URL of a file too. */
static bool try_request(Gathering *party, const char *body, size_t length)
{
    unsigned revision = revision_of(party);
    Reply reply = gathering_send(party, body, length);
    char *url = or_abort(strndup(body, length));
    PublicFile file;

    promise(reply.status == STATUS_OK || revision_of(party) == revision,
            "a refused request changes nothing");
    promise(reply.status == 0 || reply.body, "every reply has a body");
    promise(!files_resolve(url, &file) || !strstr(file.path, ".."), "no URL leaves the assets");
    free(reply.body);
    free(url);
    return reply.status == STATUS_OK || reply.status == 0;
}

/* Their token is that letter throughout. */
static void welcome(Gathering *party, const char *name, char letter)
{
    PersonId person;

    promise(!host_welcome(party->host, name, &person), "a guest is let in");
    memset(party->host->party.people[person].token, letter, TOKEN_DIGITS);
}

/* Dealing takes far longer than any request, so one game serves until something changes. */
static Gathering *fresh_party(void)
{
    static Gathering party;
    static unsigned revision;

    if (!party.host || revision_of(&party) != revision || client_audience(party.room).count != 1 ||
        room_petition(party.room).kind != PETITION_NONE) {
        gathering_close(&party);
        gathering_open(&party);
        party.host->aids = bit(AID_SLOTS) | bit(AID_SAFES) | bit(AID_CARDS) | bit(AID_HINT);
        welcome(&party, "Max", 'e');
        revision = revision_of(&party);
    }
    gathering_seat_all(&party);
    room_release_phone(party.room, GUESTS - 1);
    protocol_close(&party.protocol);
    protocol_open(&party.protocol, party.room, party.phrases);
    return &party;
}

/* The text is sent whole or, if it is a JSON array, item by item. */
static bool try_requests(Gathering *party, const char *text, size_t length)
{
    json_t *requests = json_loadb(text, length, 0, NULL);
    bool accepted = json_is_array(requests) || try_request(party, text, length);
    for (size_t i = 0; i < json_array_size(requests); i++) {
        json_t *request = json_array_get(requests, i);
        if (party->host->session) {
            room_caught_up(party->room);
        }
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

bool try_phone_requests(const char *text, size_t length)
{
    return try_requests(fresh_party(), text, length);
}

bool try_lobby_requests(const char *text, size_t length)
{
    static Gathering party;

    gathering_open(&party);
    party_init(&party.host->party);
    room_open_lineup(party.room, false);
    welcome(&party, "Ann", 'a');
    welcome(&party, "Bo", 'b');
    bool accepted = try_requests(&party, text, length);

    gathering_close(&party);
    return accepted;
}
