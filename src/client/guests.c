#include "src/client/guests.h"

#include "src/client/open.h"

bool guests_admit(Client *room, const char *address, Error *error)
{
    return host_admit_phones(room->host, address, error);
}

void guests_dismiss(Client *room)
{
    host_dismiss_phones(room->host);
}

bool guests_remembered(Client *room, char address[MAX_ADDRESS_BYTES])
{
    return host_remembers_phones(room->host, address);
}

const char *guests_code(const Client *room)
{
    return room->host->phones.code;
}

int guests_runs(const Client *room)
{
    return room->host->phones.runs;
}

bool guests_code_matches(const Client *room, const char *guess)
{
    return same_secret(guests_code(room), guess, CODE_DIGITS);
}

Seating guests_seating(const Client *room)
{
    const Host *host = room->host;

    return host->lining_up || host->kind == GAME_KEPT ? host_seating(host) : (Seating){0};
}

const char *guests_join(Client *room, Seat seat)
{
    Seating seating = guests_seating(room);
    PersonId person = host_person_at(room->host, seat);

    if (!has_bit(seating.humans & ~seating.phones, seat) || !host_grant_phone(room->host, person)) {
        return NULL;
    }
    return room->host->party.people[person].token;
}

Client *guests_open(const Client *room, const char *token)
{
    if (party_find_token(&room->host->party, token) == NONE) {
        return NULL;
    }
    Client *phone = client_open_room(room->host);

    SDL_strlcpy(phone->token, token, sizeof phone->token);
    return phone;
}

Seat guests_last_seat(const Client *phone)
{
    PersonId person = party_find_token(&phone->host->party, phone->token);

    return person == NONE ? 0 : phone->host->party.people[person].seat;
}

void guests_leave(Client *phone)
{
    PersonId person = party_find_token(&phone->host->party, phone->token);

    if (person != NONE) {
        host_release_phone(phone->host, person);
    }
}
