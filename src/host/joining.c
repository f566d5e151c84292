/* What a guest does from their own phone: coming in, sitting down, standing up and going. */
#include "src/host/host.h"

const char *objection_name(Objection objection)
{
    static const char *const names[OBJECTION_COUNT] = {
        [OBJECTION_NO_NAME] = "no_name",
        [OBJECTION_NAME_TOO_LONG] = "name_too_long",
        [OBJECTION_NAME_OF_LEADER] = "name_of_leader",
        [OBJECTION_NAME_TAKEN] = "name_taken",
        [OBJECTION_LEADER_TAKEN] = "leader_taken",
        [OBJECTION_SEAT_TAKEN] = "seat_taken",
        [OBJECTION_TABLE_FULL] = "table_full",
        [OBJECTION_AUDIENCE_FULL] = "audience_full",
        [OBJECTION_NOT_IN_LOBBY] = "not_in_lobby",
        [OBJECTION_NOBODY_THERE] = "nobody_there",
        [OBJECTION_ANOTHER_ASKS] = "another_asks",
        [OBJECTION_NOT_YOUR_CALL] = "not_your_call",
        [OBJECTION_TOO_FEW] = "too_few",
        [OBJECTION_NOT_WATCHING] = "not_watching",
        [OBJECTION_GUESSING_CLOSED] = "guessing_closed",
        [OBJECTION_BUSY] = "busy",
    };

    return names[objection];
}

static Objection vet_own_name(const Host *host, const char *text, PersonId person,
                              char name[MAX_NAME_BYTES])
{
    Objection objection = host_vet_name(host, text, person, NONE, name);

    return objection || name[0] ? objection : OBJECTION_NO_NAME;
}

static Objection vet_newcomer(const Host *host, const char *text, char name[MAX_NAME_BYTES])
{
    Objection objection = vet_own_name(host, text, NONE, name);
    bool has_room = host_free_place(host) != NONE || party_has_room_to_watch(&host->party);

    return objection || has_room ? objection : OBJECTION_AUDIENCE_FULL;
}

static void show_in(Host *host, PersonId person)
{
    if (host_free_place(host) != NONE) {
        host_put_in_place(host, host_free_place(host), person);
    }
}

Objection host_welcome(Host *host, const char *text, PersonId *person)
{
    char name[MAX_NAME_BYTES];
    Objection objection = vet_newcomer(host, text, name);

    if (objection) {
        return objection;
    }
    *person = party_add(&host->party, "");
    if (!make_token(host->party.people[*person].token)) {
        return OBJECTION_BUSY;
    }
    host->party.people[*person].may_watch = true;
    party_name(&host->party, *person, name);
    show_in(host, *person);
    return OBJECTION_NONE;
}

void host_wake(Host *host, PersonId person)
{
    Person *sleeper = &host->party.people[person];
    char name[MAX_NAME_BYTES];

    if (!sleeper->dormant || !sleeper->may_watch) {
        return;
    }
    if (vet_newcomer(host, sleeper->name, name)) {
        host_release_phone(host, person);
        return;
    }
    sleeper->dormant = false;
    show_in(host, person);
}

Objection host_rename(Host *host, PersonId person, const char *text)
{
    int place = party_place_of(&host->party, person);
    char name[MAX_NAME_BYTES];
    Objection objection = vet_own_name(host, text, person, name);

    if (host->session && host_seat_of(host, person) != NONE) {
        return OBJECTION_NOT_IN_LOBBY;
    }
    if (!objection) {
        party_name(&host->party, person, name);
        host->party.people[person].may_watch = true;
    }
    if (!objection && place != NONE) {
        host_put_in_place(host, place, person);
    }
    return objection;
}

Objection host_sit_as_leader(Host *host, PersonId person, uint8_t leader)
{
    int own = party_place_of(&host->party, person);
    int place = own == NONE ? host_free_place(host) : own;

    if (!host->lining_up) {
        return OBJECTION_NOT_IN_LOBBY;
    }
    if (place == NONE) {
        return OBJECTION_TABLE_FULL;
    }
    if (has_bit(lineup_taken_leaders(&host->lineup, own), leader)) {
        return OBJECTION_LEADER_TAKEN;
    }
    host_put_in_place(host, place, person);
    lineup_choose_leader(&host->lineup, place, leader);
    return OBJECTION_NONE;
}

Objection host_sit_at(Host *host, PersonId person, Seat seat)
{
    Seating seating = host_seating(host);
    bool playing = host->kind == GAME_KEPT && !session_is_over(host->session);

    if (!playing && !host->lining_up) {
        return OBJECTION_NOT_IN_LOBBY;
    }
    if (seat >= seating.count || has_bit(seating.phones, seat) ||
        host_seat_of(host, person) != NONE) {
        return OBJECTION_SEAT_TAKEN;
    }
    if (!has_bit(seating_free_seats(&seating) | (playing ? 0 : ~seating.humans), seat)) {
        return host_petition_for_seat(host, person, seat);
    }
    host_seat_onlooker(host, person, seat);
    return OBJECTION_NONE;
}

/* A finished game keeps its seats as they were, until the rematch. */
static void vacate(Host *host, PersonId person)
{
    int place = party_place_of(&host->party, person);

    if (host->session && !session_is_over(host->session)) {
        host_give_to_bot(host, host_seat_of(host, person));
    } else if (host->session && host_seat_of(host, person) != NONE) {
        host->walked_out |= bit(host_seat_of(host, person));
    }
    if (place != NONE && host->party.places[place] == person) {
        host_put_in_place(host, place, NONE);
    }
}

Objection host_stand(Host *host, PersonId person)
{
    if (!host->party.people[person].may_watch) {
        return OBJECTION_NO_NAME;
    }
    if (!host->lining_up) {
        return OBJECTION_NOT_IN_LOBBY;
    }
    if (party_place_of(&host->party, person) != NONE && !party_has_room_to_watch(&host->party)) {
        return OBJECTION_AUDIENCE_FULL;
    }
    vacate(host, person);
    return OBJECTION_NONE;
}

void host_see_out(Host *host, PersonId person)
{
    if (host->party.people[person].may_watch) {
        vacate(host, person);
    }
    host_release_phone(host, person);
}

bool host_may_call(const Host *host, PersonId person)
{
    SeatSet phones = host_seating(host).phones;

    return phones && host_seat_of(host, person) == lowest_bit(phones);
}

Objection host_call(Host *host, PersonId person)
{
    if (!host->lining_up && !(host->kind == GAME_KEPT && session_is_over(host->session))) {
        return OBJECTION_NOT_IN_LOBBY;
    }
    if (!host_may_call(host, person)) {
        return OBJECTION_NOT_YOUR_CALL;
    }
    if (host_seating(host).count < MIN_PLAYERS) {
        return OBJECTION_TOO_FEW;
    }
    host->called = true;
    return OBJECTION_NONE;
}
