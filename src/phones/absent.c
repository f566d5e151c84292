/* Stands in for phones.c when the game is built without the `phones` feature. */
#include "src/phones/phones.h"

#include <stdlib.h>

bool phones_in_build(void)
{
    return false;
}

Phones *phones_start(const PhonesConfig *config, Address address, Error *error)
{
    (void)config, (void)address;
    error_set(error, "phones are not in this build: it needs libmicrohttpd and libqrencode");
    return NULL;
}

bool phones_remembered(const char *memory, Address *address)
{
    (void)memory, (void)address;
    return false;
}

void phones_stop(Phones *phones)
{
    (void)phones;
}

/* The rest take a Phones, and nobody can have one. */

bool phones_update(Phones *phones, const Company *company, Error *error)
{
    (void)phones, (void)company, (void)error;
    abort();
}

const Invitation *phones_invitation(const Phones *phones)
{
    (void)phones;
    abort();
}

SeatSet phones_seated(const Phones *phones)
{
    (void)phones;
    abort();
}

SeatSet phones_present(const Phones *phones)
{
    (void)phones;
    abort();
}

void phones_release(Phones *phones, Seat seat)
{
    (void)phones, (void)seat;
    abort();
}
