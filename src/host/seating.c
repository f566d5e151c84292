/* Who sits where, in the set-up and in the game, and how a seat changes hands. */
#include "src/host/host.h"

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

    /* To look at a finished game again is not to sit in it. */
    if (host->kind != GAME_KEPT || session_is_over(host->session)) {
        return;
    }
    memcpy(party->places, party->seats, sizeof party->places);
    for (uint32_t humans = session_humans(host->session); humans;) {
        Seat seat = take_bit(&humans);
        Person *person = &party->people[party->seats[seat]];

        person->game = game_id(session_record(host->session));
        person->seat = seat;
        SDL_strlcpy(person->name, host_seat_name(host, seat), sizeof person->name);
    }
}

static bool is_worth_keeping(const Party *party)
{
    for (int place = 0; place < MAX_PLAYERS; place++) {
        PersonId id = party->places[place];

        if (id != NONE && (party->people[id].name[0] || person_has_device(&party->people[id]))) {
            return true;
        }
    }
    return false;
}

void host_open_lineup(Host *host)
{
    Party *party = &host->party;
    Lineup *lineup = &host->lineup;

    host_leave_game(host);
    host->lining_up = true;
    *lineup = lineup_against(SITTER_NORMAL);
    if (!is_worth_keeping(party)) {
        memset(party->places, NONE, sizeof party->places);
        party->places[0] = party_add(party, "");
    }
    lineup->sitters[0] = SITTER_NORMAL;
    for (int place = 0; place < MAX_PLAYERS; place++) {
        host->last_bots[place] = SITTER_NORMAL;
        if (party->places[place] != NONE) {
            lineup->sitters[place] = SITTER_HUMAN;
            SDL_strlcpy(lineup->names[place], party->people[party->places[place]].name,
                        MAX_NAME_BYTES);
        }
    }
}

void host_set_sitter(Host *host, int place, Sitter sitter)
{
    PersonId *person = &host->party.places[place];

    if (sitter == SITTER_HUMAN && *person == NONE) {
        *person = party_add(&host->party, host->lineup.names[place]);
    } else if (sitter != SITTER_HUMAN && *person != NONE) {
        host_release_phone(host, *person);
        *person = NONE;
    }
    if (sitter != SITTER_HUMAN && sitter != SITTER_NOBODY) {
        host->last_bots[place] = sitter;
    }
    host->lineup.sitters[place] = sitter;
}

void host_name_place(Host *host, int place, const char *name)
{
    PersonId id = host->party.places[place];

    SDL_utf8strlcpy(host->lineup.names[place], name, MAX_NAME_BYTES);
    if (id != NONE) {
        SDL_utf8strlcpy(host->party.people[id].name, name, MAX_NAME_BYTES);
    }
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
    host_release_phone(host, id);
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
    host->party.seats[seat] = party_add(&host->party, host_seat_name(host, seat));
    session_hand_over(host->session, seat, HUMAN);
    host_note_seats(host);
}
