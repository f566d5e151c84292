#include "src/host/party.h"

#include "src/host/names.h"

void party_init(Party *party)
{
    *party = (Party){0};
    memset(party->seats, NONE, sizeof party->seats);
    memset(party->places, NONE, sizeof party->places);
}

static bool is_among(const PersonId row[MAX_PLAYERS], PersonId id)
{
    return memchr(row, id, MAX_PLAYERS);
}

/* How much would be lost by forgetting somebody. */
static int worth_keeping(const Party *party, PersonId id)
{
    if (is_among(party->seats, id) || is_among(party->places, id)) {
        return 3;
    }
    return person_has_device(&party->people[id]) ? 2 - party->people[id].dormant : 0;
}

PersonId party_add(Party *party, const char *name)
{
    PersonId least = 0;
    Person newcomer = {0};

    for (PersonId id = 1; id < MAX_PEOPLE; id++) {
        least = worth_keeping(party, id) < worth_keeping(party, least) ? id : least;
    }
    SDL_utf8strlcpy(newcomer.name, name, sizeof newcomer.name);
    party->people[least] = newcomer;
    return least;
}

bool same_secret(const char *secret, const char *guess, size_t length)
{
    volatile unsigned difference = 0;

    for (size_t i = 0; i < length; i++) {
        difference |= (unsigned)(secret[i] ^ guess[i]);
    }
    return difference == 0 && secret[0] != '\0';
}

PersonId party_find_token(const Party *party, const char *token)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        if (same_secret(party->people[id].token, token, TOKEN_DIGITS)) {
            return id;
        }
    }
    return NONE;
}

PersonId party_find_pad(const Party *party, int pad)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        if (has_bit(party->people[id].pads, pad)) {
            return id;
        }
    }
    return NONE;
}

bool party_is_here(const Party *party, PersonId person)
{
    return is_among(party->seats, person) || is_among(party->places, person) ||
           (party->people[person].token[0] && !party->people[person].dormant);
}

PersonId party_find_name(const Party *party, const char *name)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        if (party_is_here(party, id) && same_name(party->people[id].name, name)) {
            return id;
        }
    }
    return NONE;
}

void party_name(Party *party, PersonId person, const char *name)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        if (id != person && !party_is_here(party, id) && same_name(party->people[id].name, name)) {
            party->people[id] = (Person){0};
        }
    }
    SDL_utf8strlcpy(party->people[person].name, name, MAX_NAME_BYTES);
}

int party_place_of(const Party *party, PersonId person)
{
    const PersonId *place = person == NONE ? NULL : memchr(party->places, person, MAX_PLAYERS);

    return place ? (int)(place - party->places) : NONE;
}

bool party_has_room_to_watch(const Party *party)
{
    int onlookers = 0;

    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        onlookers += party->people[id].may_watch && party_is_here(party, id) &&
                     !is_among(party->seats, id) && !is_among(party->places, id);
    }
    return onlookers < MAX_ONLOOKERS;
}

void party_give_pad(Party *party, int pad, PersonId person)
{
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        party->people[id].pads &= ~bit(pad);
    }
    if (person != NONE) {
        party->people[person].pads |= bit(pad);
    }
}

/* A phone comes before a pad, which can claim a seat again with one press. */
static PersonId who_sat_at(const Party *party, GameId game, Seat seat)
{
    PersonId found = NONE;

    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        const Person *person = &party->people[id];

        if (person_has_device(person) && same_game(person->game, game) && person->seat == seat &&
            (found == NONE || person->token[0])) {
            found = id;
        }
    }
    return found;
}

/* NONE unless the name leaves no doubt, either of the person or of the seat. */
static PersonId who_is_called(const Party *party, GameId game, const SeatInfo seats[],
                              SeatSet humans, const char *name)
{
    PersonId found = NONE;
    int people = 0, namesakes = 0;

    for (uint32_t left = humans; left;) {
        namesakes += same_name(seats[take_bit(&left)].name, name);
    }
    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        const Person *person = &party->people[id];

        if (person_has_device(person) && !same_game(person->game, game) &&
            same_name(person->name, name)) {
            found = id;
            people++;
        }
    }
    return people == 1 && namesakes == 1 ? found : NONE;
}

void party_recognise(Party *party, GameId game, const SeatInfo seats[], SeatSet humans)
{
    memset(party->seats, NONE, sizeof party->seats);
    for (uint32_t left = humans; left;) {
        Seat seat = take_bit(&left);
        PersonId id = who_sat_at(party, game, seat);

        id = id == NONE ? who_is_called(party, game, seats, humans, seats[seat].name) : id;
        party->seats[seat] = id == NONE ? party_add(party, seats[seat].name) : id;
        party->people[party->seats[seat]].dormant = false;
    }
}
