/* Who sits where, in the lobby and in the game, and how a seat changes hands. */
#include "src/host/host.h"

#include "src/host/names.h"

static int seat_count(const Host *host)
{
    if (host->session) {
        return session_table(host->session)->player_count;
    }
    return host->lining_up ? lineup_seat_at(&host->lineup, MAX_PLAYERS) : 0;
}

PersonId host_person_at(const Host *host, Seat seat)
{
    if (seat >= seat_count(host)) {
        return NONE;
    }
    return host->session ? host->party.seats[seat]
                         : host->party.places[lineup_place_of(&host->lineup, seat)];
}

Seat host_seat_of(const Host *host, PersonId person)
{
    for (Seat seat = 0; person != NONE && seat < MAX_PLAYERS; seat++) {
        if (host_person_at(host, seat) == person) {
            return seat;
        }
    }
    return NONE;
}

const char *host_seat_name(const Host *host, Seat seat)
{
    return host->session ? session_seat(host->session, seat)->name
                         : host->lineup.names[lineup_place_of(&host->lineup, seat)];
}

Seating host_seating(const Host *host)
{
    Seating seating = {.count = seat_count(host)};

    for (Seat seat = 0; seat < seating.count; seat++) {
        PersonId id = host_person_at(host, seat);

        seating.leaders[seat] = host->session
                                    ? session_table(host->session)->players[seat].leader
                                    : host->lineup.leaders[lineup_place_of(&host->lineup, seat)];
        SDL_strlcpy(seating.names[seat], host_seat_name(host, seat), MAX_NAME_BYTES);
        if (id != NONE) {
            seating.humans |= bit(seat);
            seating.phones |= host->party.people[id].token[0] ? bit(seat) : 0;
            seating.pads |= host->party.people[id].pads ? bit(seat) : 0;
        }
    }
    return seating;
}

SeatSet host_screen_seats(const Host *host)
{
    SeatSet seats = 0;

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        PersonId id = host_person_at(host, seat);

        seats |= id != NONE && !host->party.people[id].token[0] ? bit(seat) : 0;
    }
    return seats;
}

/* Somebody who has given up their seat may still be in the room, so they count too. */
Seat host_lone_seat(const Host *host)
{
    SeatSet ever = host->session ? session_seats_ever_human(host->session) : 0;

    return count_bits(ever) == 1 && ever == host_screen_seats(host) ? lowest_bit(ever) : SEAT_ROOM;
}

void host_note_seats(Host *host)
{
    Party *party = &host->party;

    /* To look at a finished game again is not to sit in it, and nor is to take a place in the
     * lobby that has opened over a game. */
    if (host->lining_up || host->kind != GAME_KEPT || session_is_over(host->session)) {
        return;
    }
    for (uint32_t humans = session_humans(host->session); humans;) {
        Seat seat = take_bit(&humans);
        Person *person = &party->people[party->seats[seat]];

        person->game = game_id(session_record(host->session));
        person->seat = seat;
        SDL_strlcpy(person->name, host_seat_name(host, seat), sizeof person->name);
    }
    host_line_up_as_seated(host);
}

Audience host_audience(const Host *host)
{
    Audience audience = {0};

    for (PersonId id = 0; id < MAX_PEOPLE; id++) {
        const Person *person = &host->party.people[id];

        if (person->may_watch && !person->dormant && host_seat_of(host, id) == NONE) {
            audience.people[audience.count] = id;
            SDL_strlcpy(audience.names[audience.count++], person->name, MAX_NAME_BYTES);
        }
    }
    return audience;
}

void host_give_to_bot(Host *host, Seat seat)
{
    PersonId id = host_person_at(host, seat);

    if (id == NONE) {
        return;
    }
    if (host->lining_up) {
        int place = lineup_place_of(&host->lineup, seat);

        host_set_sitter(host, place, host->last_bots[place]);
        return;
    }
    host_release_unless_watching(host, id);
    if (party_place_of(&host->party, id) != NONE) {
        host_put_in_place(host, party_place_of(&host->party, id), NONE);
    }
    host->party.people[id].game = (GameId){""};
    host->party.seats[seat] = NONE;
    session_hand_over(host->session, seat,
                      bot_level_name(seat_bot_level(session_seat(host->session, seat))));
    host_note_seats(host);
}

void host_give_to_person(Host *host, Seat seat)
{
    if (seat >= seat_count(host) || host_person_at(host, seat) != NONE) {
        return;
    }
    if (host->lining_up) {
        host_set_sitter(host, lineup_place_of(&host->lineup, seat), SITTER_HUMAN);
        return;
    }
    /* Whoever left this seat may still be watching, and the name is theirs. */
    if (party_find_name(&host->party, host_seat_name(host, seat)) != NONE) {
        session_name_seat(host->session, seat, "");
    }
    host->party.seats[seat] = party_add(&host->party, host_seat_name(host, seat));
    session_hand_over(host->session, seat, HUMAN);
    host_note_seats(host);
}

void host_seat_onlooker(Host *host, PersonId person, Seat seat)
{
    Party *party = &host->party;
    const char *name = party->people[person].name;

    if (host->lining_up) {
        host_put_in_place(host, lineup_place_of(&host->lineup, seat), person);
        return;
    }
    if (party->seats[seat] == NONE) {
        session_hand_over(host->session, seat, HUMAN);
    } else {
        party->people[party->seats[seat]].game = (GameId){""};
    }
    for (Seat other = 0; other < seat_count(host); other++) {
        if (same_name(host_seat_name(host, other), name)) {
            session_name_seat(host->session, other, ""); /* a bot has the seat that they left */
        }
    }
    party->seats[seat] = person;
    session_name_seat(host->session, seat, name);
    host_note_seats(host);
}
