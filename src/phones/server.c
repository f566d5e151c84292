/* Joins the network side, which has its own thread, to the protocol, which runs on the caller's. */
#include "src/phones/server.h"

#include <qrencode.h>

#include "src/phones/net/http.h"
#include "src/phones/protocol/protocol.h"
#include "ui/base/memory.h"

struct Server {
    Http *http;
    Assets assets;
    Phrases *phrases;
    Protocol protocol;
    Invitation invitation;
    Millis started;
};

bool phones_in_build(void)
{
    return true;
}

/* The code rides in the link's fragment, which a browser neither sends nor passes on. */
static bool make_invitation(Invitation *invitation, Address address, const char *code, Error *error)
{
    snprintf(invitation->link, sizeof invitation->link, "http://%s/#%s", address_text(address).text,
             code);
    QRcode *qr = QRcode_encodeString8bit(invitation->link, 0, QR_ECLEVEL_M);

    if (!qr) {
        return error_from_errno(error, "cannot make a QR code");
    }
    invitation->address = address;
    memcpy(invitation->code, code, sizeof invitation->code);
    invitation->qr_size = at_most(MAX_QR_SIZE, qr->width);
    for (int row = 0; row < invitation->qr_size; row++) {
        for (int column = 0; column < invitation->qr_size; column++) {
            invitation->qr[row][column] = qr->data[row * qr->width + column] & 1;
        }
    }
    QRcode_free(qr);
    return true;
}

Server *server_start(Client *room, const PhonesConfig *config, Address address, Error *error)
{
    Server *server = allocate(sizeof *server);

    snprintf(server->assets.root, sizeof server->assets.root, "%s", config->assets);
    server->phrases = phrases_load(&server->assets);
    if (server->phrases) {
        server->http = http_start(&address, config->assets, config->wake, error);
    } else {
        error_set(error, "%s", server->assets.problem);
    }
    if (!server->http || !guests_admit(room, address_text(address).text, error) ||
        !make_invitation(&server->invitation, address, guests_code(room), error)) {
        server_stop(server, false);
        return NULL;
    }
    server->started = clock_ms();
    protocol_open(&server->protocol, room, server->phrases);
    return server;
}

void server_stop(Server *server, bool for_good)
{
    if (server) {
        http_stop(server->http, for_good);
        protocol_close(&server->protocol);
        phrases_free(server->phrases);
        free(server);
    }
}

static bool answer(void *protocol, const Request *request, Reply *reply)
{
    return protocol_answer(protocol, request, clock_ms(), reply);
}

void server_update(Server *server)
{
    Stamp before;

    protocol_attend(&server->protocol);
    /* A tap may be news to a phone that has just been told to wait, so go round again. */
    do {
        before = server->protocol.stamp;
        http_serve(server->http, answer, &server->protocol);
    } while (server->protocol.stamp != before);
}

const Invitation *server_invitation(const Server *server)
{
    return &server->invitation;
}

/* At first, nobody has had the time to be missed. */
SeatSet server_present(const Server *server)
{
    Millis now = clock_ms();

    return now - server->started < ABSENT_MS ? guests_seating(server->protocol.room).phones
                                             : protocol_present(&server->protocol, now);
}
