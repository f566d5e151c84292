#include "src/client/guests.h"

#include <assert.h>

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

bool guests_can_watch(const Client *client)
{
    return client->host->kind == GAME_KEPT || client->host->kind == GAME_DEMO;
}

PersonId guests_person_at(const Client *client, Seat seat)
{
    return seat < guests_seating(client).count ? host_person_at(client->host, seat) : NONE;
}

Objection guests_join(Client *room, Seat seat, char token[TOKEN_DIGITS + 1])
{
    Seating seating = guests_seating(room);
    PersonId person = host_person_at(room->host, seat);

    if (!has_bit(seating.humans & ~seating.phones, seat)) {
        return OBJECTION_SEAT_TAKEN;
    }
    if (!host_grant_phone(room->host, person)) {
        return OBJECTION_BUSY;
    }
    memcpy(token, room->host->party.people[person].token, TOKEN_DIGITS + 1);
    return OBJECTION_NONE;
}

const Lineup *guests_lobby(const Client *client)
{
    return client->host->lining_up ? &client->host->lineup : NULL;
}

Objection guests_welcome(Client *room, const char *name, char token[TOKEN_DIGITS + 1])
{
    PersonId person;
    Objection objection = host_welcome(room->host, name, &person);

    if (!objection) {
        memcpy(token, room->host->party.people[person].token, TOKEN_DIGITS + 1);
    }
    return objection;
}

bool guests_give_way(Client *room, PersonId person)
{
    Host *host = room->host;
    bool watches = host->party.people[person].may_watch && party_is_here(&host->party, person) &&
                   host_seat_of(host, person) == NONE &&
                   party_place_of(&host->party, person) == NONE;

    if (watches) {
        host_release_phone(host, person);
    }
    return watches;
}

Objection guests_claim(Client *room, const char *name, Seat seat, char token[TOKEN_DIGITS + 1])
{
    Host *host = room->host;
    PersonId person = name[0] ? party_find_name(&host->party, name) : guests_person_at(room, seat);
    Objection objection = host_petition_to_move_in(host, person);

    if (!objection) {
        memcpy(token, host->petitioner.token, TOKEN_DIGITS + 1);
    }
    return objection;
}

unsigned guests_petition_number(const Client *room)
{
    Petition petition = host_petition(room->host);

    return petition.kind == PETITION_NONE ? 0 : petition.number;
}

bool guests_is_asking(const Client *client, const char *token)
{
    return host_petition(client->host).kind != PETITION_NONE &&
           same_secret(client->host->petitioner.token, token, TOKEN_DIGITS);
}

Client *guests_open(Client *room, const char *token)
{
    const Party *party = &room->host->party;
    PersonId person = party_find_token(party, token);

    if (person != NONE) {
        host_wake(room->host, person);
    }
    if (person == NONE || !party->people[person].token[0]) {
        return NULL;
    }
    Client *phone = client_open_room(room->host);

    SDL_strlcpy(phone->token, token, sizeof phone->token);
    return phone;
}

PersonId guests_person(const Client *phone)
{
    return party_find_token(&phone->host->party, phone->token);
}

static const Person *owner_of(const Client *phone)
{
    PersonId person = guests_person(phone);

    assert(person != NONE);
    return &phone->host->party.people[person];
}

const char *guests_name(const Client *phone)
{
    return owner_of(phone)->name;
}

bool guests_has_asked(const Client *phone)
{
    return guests_is_asking(phone, phone->token);
}

bool guests_may_watch(const Client *phone)
{
    return owner_of(phone)->may_watch;
}

Seat guests_last_seat(const Client *phone)
{
    return owner_of(phone)->seat;
}

Objection guests_rename(Client *phone, const char *name)
{
    return host_rename(phone->host, guests_person(phone), name);
}

Objection guests_choose_leader(Client *phone, uint8_t leader)
{
    return host_sit_as_leader(phone->host, guests_person(phone), leader);
}

Objection guests_sit(Client *phone, Seat seat)
{
    return host_sit_at(phone->host, guests_person(phone), seat);
}

bool guests_may_call(const Client *phone)
{
    return host_may_call(phone->host, guests_person(phone));
}

Objection guests_call(Client *phone)
{
    return host_call(phone->host, guests_person(phone));
}

Objection guests_stand(Client *phone)
{
    return host_stand(phone->host, guests_person(phone));
}

void guests_leave(Client *phone)
{
    if (guests_person(phone) != NONE) {
        host_see_out(phone->host, guests_person(phone));
    }
}
