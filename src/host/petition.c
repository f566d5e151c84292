/* What would hand over somebody's secrets waits for a yes on the shared screen. */
#include "src/host/host.h"

static bool still_makes_sense(const Host *host)
{
    const Petitioner *asker = &host->petitioner;
    const Person *person = &host->party.people[asker->person];
    Seat seat = asker->petition.seat;

    if (asker->game_number != host->game_number || !host->phones.address[0] ||
        !party_is_here(&host->party, asker->person) ||
        strcmp(person->name, asker->petition.name) != 0) {
        return false;
    }
    if (asker->petition.kind == PETITION_MOVE_IN) {
        return host_seat_of(host, asker->person) == seat;
    }
    Seating seating = host_seating(host);

    return strcmp(person->token, asker->token) == 0 && host_seat_of(host, asker->person) == NONE &&
           seat < seating.count && !has_bit(seating.phones, seat) &&
           !(host->session && session_is_over(host->session));
}

Petition host_petition(const Host *host)
{
    const Petition *petition = &host->petitioner.petition;

    return petition->kind != PETITION_NONE && still_makes_sense(host)
               ? *petition
               : (Petition){PETITION_NONE, petition->number};
}

static Objection submit(Host *host, Petitioner asker)
{
    if (host_petition(host).kind != PETITION_NONE) {
        return OBJECTION_ANOTHER_ASKS;
    }
    asker.game_number = host->game_number;
    asker.petition.number = host->petitioner.petition.number + 1;
    SDL_strlcpy(asker.petition.name, host->party.people[asker.person].name, MAX_NAME_BYTES);
    host->petitioner = asker;
    return OBJECTION_NONE;
}

Objection host_petition_to_move_in(Host *host, PersonId person)
{
    Petitioner asker = {{PETITION_MOVE_IN, .seat = host_seat_of(host, person)}, .person = person};

    if (person == NONE) {
        return OBJECTION_NOBODY_THERE;
    }
    return make_token(asker.token) ? submit(host, asker) : OBJECTION_BUSY;
}

Objection host_petition_for_seat(Host *host, PersonId person, Seat seat)
{
    Petitioner asker = {{PETITION_SEAT, .seat = seat}, .person = person};

    memcpy(asker.token, host->party.people[person].token, sizeof asker.token);
    return submit(host, asker);
}

void host_answer_petition(Host *host, bool allowed)
{
    Petitioner *asker = &host->petitioner;
    Petition petition = host_petition(host);
    Person *person = &host->party.people[asker->person];

    if (allowed && petition.kind == PETITION_MOVE_IN) {
        memcpy(person->token, asker->token, sizeof person->token);
        person->may_watch = person->name[0];
        host->walked_out &= petition.seat == NONE ? EVERYONE : ~bit(petition.seat);
        host_note_seats(host);
    } else if (allowed && petition.kind == PETITION_SEAT) {
        host_seat_onlooker(host, asker->person, petition.seat);
    }
    *asker = (Petitioner){{PETITION_NONE, petition.number}};
}
