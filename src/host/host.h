/* The Host runs the game. It owns the state and its record, the people and their seats, the bots,
 * the clocks and the automatic save. It has no window: it is given time, and told when the screen
 * has caught up. Only the wiring and Clients include this; everything else holds a Client. */
#ifndef SRC_HOST_HOST_H
#define SRC_HOST_HOST_H

#include "src/host/autosave.h"
#include "src/host/clock.h"
#include "src/host/lineup.h"
#include "src/host/party.h"

typedef struct Host {
    Store *store;
    Deck *deck; /* for new games */
    Session *session;
    GameKind kind;
    unsigned game_number;
    Session *put_aside; /* the unfinished kept game, while another is on or none is */
    Autosave autosave;
    Clock clock;
    Party party;
    bool lining_up; /* the set-up is open, and there is no session */
    Lineup lineup;
    Sitter last_bots[MAX_PLAYERS]; /* by place: the level to go back to */
    PhonesFile phones;             /* as last written */
    bool seeds_are_pinned;
    Rng pinned_seeds;
} Host;

/* Takes over the deck. The store must outlive the Host, and may be a closed one. */
Host *host_open(Store *store, Deck *deck);
void host_close(Host *host);

/* Lets time pass: the bots move, the last call runs out, and steps take themselves. */
void host_update(Host *host, float seconds);

/* Writes down whatever has changed. host_update() does too. */
void host_save(Host *host);

/* Seeds come from the system, so that one game tells nothing of the next, unless they are pinned
 * for a scenario or a test. */
uint64_t host_new_seed(Host *host);
void host_pin_seeds(Host *host, uint64_t seed);

/* Each of these replaces the running game. A set-up must have passed setup_check(). */
void host_deal(Host *host, const Setup *setup, const SeatInfo seats[], GameKind kind);
void host_deal_lineup(Host *host, const Lineup *lineup, GameKind kind); /* for newcomers */
void host_deal_set_up(Host *host);                                      /* host->lineup */
void host_rematch(Host *host);
void host_deal_next_demo(Host *host);
bool host_deal_lesson(Host *host, Error *error);
void host_resume(Host *host, Session *session, GameKind kind); /* takes the session over */

/* Makes the running game one of another kind. */
void host_set_kind(Host *host, GameKind kind);

/* Ends the running game. One that is kept and unfinished can be continued. */
void host_leave_game(Host *host);
bool host_can_continue(Host *host);
void host_continue(Host *host);

/* In seating.c. A seat is the running game's or, in the set-up, the one that a place will be. */
Seating host_seating(const Host *host);
const char *host_seat_name(const Host *host, Seat seat);
PersonId host_person_at(const Host *host, Seat seat); /* or NONE */
Seat host_seat_of(const Host *host, PersonId person); /* or NONE */
SeatSet host_screen_seats(const Host *host);

/* The seat whose secrets the shared screen may show unasked, or SEAT_ROOM. */
Seat host_lone_seat(const Host *host);

/* Has the party remember who sits where in the running game, if it is kept. */
void host_note_seats(Host *host);

/* Opens the set-up, with the last game's people in their places if any has a name or a device. */
void host_open_lineup(Host *host);
void host_set_sitter(Host *host, int place, Sitter sitter);
void host_name_place(Host *host, int place, const char *name);

/* A person who gives up a seat gives up their phone too. A bot comes back at its old level. */
void host_give_to_bot(Host *host, Seat seat);
void host_give_to_person(Host *host, Seat seat);

/* In guests.c. Lets phones in at an address. If they were last at the same one, its code and
 * tokens are still good. False, with the cause in `error`, if no code can be made. */
bool host_admit_phones(Host *host, const char *address, Error *error);

/* Forgets the phones, whose people come back to the shared screen. */
void host_dismiss_phones(Host *host);

/* Where the running game's phones were when the program last ran. False if it had none. */
bool host_remembers_phones(Host *host, char address[MAX_ADDRESS_BYTES]);

/* A version 1 file speaks of the automatic save, so it must name that game before another does. */
void host_upgrade_phones_file(Host *host);

/* A seed can be dealt twice, and the second time it may be for other people. */
void host_forget_seats_in(Host *host, GameId game);

/* Each takes a person who is present. False if the system has no randomness to give. */
bool host_grant_phone(Host *host, PersonId person);
void host_release_phone(Host *host, PersonId person);
void host_save_phones(Host *host);

#endif
