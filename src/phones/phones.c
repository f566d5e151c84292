/* Joins the network side, which has its own thread, to the protocol, which runs on the caller's. */
#include "src/phones/phones.h"

#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/phones/net/http.h"
#include "src/phones/protocol/protocol.h"

struct Phones {
    Http *http;
    Protocol protocol;
    Keys written; /* as the memory has them */
    char *memory;
    Invitation invitation;
};

bool phones_in_build(void)
{
    return true;
}

/* The code rides in the link's fragment, which a browser neither sends nor passes on. */
static bool make_invitation(Invitation *invitation, const Keys *keys, Error *error)
{
    snprintf(invitation->link, sizeof invitation->link, "http://%s/#%s",
             address_text(keys->address).text, keys->code);
    QRcode *qr = QRcode_encodeString8bit(invitation->link, 0, QR_ECLEVEL_M);
    if (!qr) {
        return error_from_errno(error, "cannot make a QR code");
    }
    invitation->address = keys->address;
    memcpy(invitation->code, keys->code, sizeof invitation->code);
    invitation->qr_size = at_most(MAX_QR_SIZE, qr->width);
    for (int row = 0; row < invitation->qr_size; row++) {
        for (int column = 0; column < invitation->qr_size; column++) {
            invitation->qr[row][column] = qr->data[row * qr->width + column] & 1;
        }
    }
    QRcode_free(qr);
    return true;
}

static bool open_protocol(Phones *phones, Address address, Error *error)
{
    Keys keys;
    bool known = phones->memory && keys_load(&keys, phones->memory) &&
                 keys.address.host == address.host && keys.address.port == address.port;

    if (!known && !keys_make(&keys, address, error)) {
        return false;
    }
    protocol_open(&phones->protocol, &keys);
    return make_invitation(&phones->invitation, &keys, error);
}

Phones *phones_start(const PhonesConfig *config, Address address, Error *error)
{
    Phones *phones = calloc(1, sizeof *phones);

    if (!phones || (config->memory && !(phones->memory = strdup(config->memory)))) {
        error_set(error, "out of memory");
        free(phones);
        return NULL;
    }
    phones->http = http_start(&address, config->assets, config->wake, error);
    if (!phones->http || !open_protocol(phones, address, error)) {
        phones_stop(phones);
        return NULL;
    }
    return phones;
}

bool phones_remembered(const char *memory, Address *address)
{
    Keys keys;

    if (!keys_load(&keys, memory) || !keys_seated(&keys)) {
        return false;
    }
    *address = keys.address;
    return true;
}

void phones_stop(Phones *phones)
{
    if (phones) {
        http_stop(phones->http);
        free(phones->memory);
        free(phones);
    }
}

/* One attempt for each change, so that a full disk is reported once. */
static bool remember(Phones *phones, Error *error)
{
    const Keys *keys = &phones->protocol.keys;

    if (!phones->memory || keys_equal(keys, &phones->written)) {
        return true;
    }
    phones->written = *keys;
    return keys_save(keys, phones->memory, error);
}

static bool answer(void *protocol, const Request *request, Reply *reply)
{
    return protocol_answer(protocol, request, clock_ms(), reply);
}

bool phones_update(Phones *phones, const Company *company, Error *error)
{
    Stamp before;

    protocol_attend(&phones->protocol, company);
    /* A tap may be news to a phone that has just been told to wait, so go round again. */
    do {
        before = phones->protocol.stamp;
        http_serve(phones->http, answer, &phones->protocol);
    } while (phones->protocol.stamp != before);
    return remember(phones, error);
}

const Invitation *phones_invitation(const Phones *phones)
{
    return &phones->invitation;
}

SeatSet phones_seated(const Phones *phones)
{
    return keys_seated(&phones->protocol.keys);
}

SeatSet phones_present(const Phones *phones)
{
    return protocol_present(&phones->protocol, clock_ms());
}

void phones_release(Phones *phones, Seat seat)
{
    protocol_release(&phones->protocol, seat);
}
