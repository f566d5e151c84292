/* The Host runs the game. It owns the state and its record, the people and their seats, the bots,
 * the clocks and the automatic save. It has no window: it is given time, and told when the screen
 * has caught up. Only the wiring and Clients include this; everything else holds a Client. */
#ifndef SRC_HOST_HOST_H
#define SRC_HOST_HOST_H

#include "src/host/autosave.h"
#include "src/host/clock.h"
#include "src/host/guesses.h"
#include "src/host/lineup.h"
#include "src/host/party.h"
#include "src/host/standings.h"
#include "src/store/regulars.h"

/* A Petition, and whose it is. */
typedef struct {
    Petition petition;
    char token[TOKEN_DIGITS + 1]; /* of the phone that asks */
    PersonId person;              /* whom it would be, or who would sit */
    unsigned game_number;         /* when it asked */
} Petitioner;

typedef struct Host {
    Store *store;
    Deck *deck;          /* for new games */
    StorePath deck_path; /* its file; empty for the standard one */
    bool deck_is_chosen; /* since the launch, so that it comes before a remembered one */
    Session *session;
    GameKind kind;
    unsigned game_number;
    Session *put_aside; /* the unfinished kept game, while another is on or none is */
    Autosave autosave;
    Clock clock;
    uint32_t aids; /* bit(Aid) for each that is switched on */
    Guesses guesses;
    Party party;
    bool lining_up; /* the lobby is open, and there is no session */
    Lineup lineup;
    Sitter last_bots[MAX_PLAYERS]; /* by place: what to go back to when its person leaves */
    PhonesFile phones;             /* as last written */
    SeatSet walked_out;            /* whose people have gone since the running game ended */
    Regulars regulars;             /* as read when the lobby last opened */
    bool called; /* a phone has called for the deal or, after a game, for the lobby */
    Petitioner petitioner;
    Tonight tonight;
    struct Profiles *profiles;
    bool result_noted; /* the running game needs no adding to the standings or the profiles */
    bool seeds_are_pinned;
    Rng pinned_seeds;
} Host;

/* Takes over the deck. The store must outlive the Host, and may be a closed one. */
Host *host_open(Store *store, Deck *deck);
void host_close(Host *host);

/* Changes the deck for new games to a file's or, for "", the standard one. False, with the cause in
 * `error`, if it stays as it was. */
bool host_choose_deck(Host *host, const char *path, Error *error);

/* Lets time pass: the bots move, and the last call runs out. */
void host_update(Host *host, float seconds);

/* Lets the next bot think while the last move is being shown. Call it between frames, since a new
 * thread may take its maker's core. */
void host_think_ahead(Host *host);

/* Writes down whatever has changed. host_update() does too. */
void host_save(Host *host);

/* Seeds come from the system, so that one game tells nothing of the next, unless they are pinned
 * for a scenario or a test. */
uint64_t host_new_seed(Host *host);
void host_pin_seeds(Host *host, uint64_t seed);

/* Each of these replaces the running game. A set-up must have passed setup_check(). */
void host_deal(Host *host, const Setup *setup, const SeatInfo seats[], GameKind kind);
void host_deal_record(Host *host, const Record *record); /* a kept game, with no moves */
void host_deal_lineup(Host *host, const Lineup *lineup, GameKind kind); /* for newcomers */
void host_deal_set_up(Host *host);                                      /* host->lineup */
void host_rematch(Host *host);
void host_rematch_against(Host *host, BotLevel level); /* weaker bots rise to it */
void host_deal_next_demo(Host *host);
bool host_deal_stop(Host *host, const Stop *stop, const char *name, Error *error);
bool host_deal_lesson(Host *host, Error *error);
void host_resume(Host *host, Session *session, GameKind kind); /* takes the session over */

/* Likewise, for one person in a seat of an unfinished record, which it takes over. Bots have the
 * other seats. */
void host_practise(Host *host, Record *record, Seat seat);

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

/* Those who have a phone and no seat. */
Audience host_audience(const Host *host);

/* A person who gives up a seat becomes an onlooker if they may, and otherwise loses their phone.
 * A bot comes back at its old level. */
void host_give_to_bot(Host *host, Seat seat);
void host_give_to_person(Host *host, Seat seat);

/* Puts an onlooker in a seat, in place of a bot or of somebody on the shared screen. */
void host_seat_onlooker(Host *host, PersonId person, Seat seat);

/* In lobby.c. Opens the lobby as the party last sat. If there is no party, it has only bots or,
 * with `for_one`, whoever is playing, in their last set-up. */
void host_open_lineup(Host *host, bool for_one);

/* The lobby has no `random` bot, and seats an easy one for it. */
Sitter bot_sitter(BotLevel level);

/* Makes the line-up that of the running game, if that has a party. */
void host_line_up_as_seated(Host *host);
void host_set_sitter(Host *host, int place, Sitter sitter);
void host_put_in_place(Host *host, int place, PersonId person);

/* Where the next person would sit: in a bot's place, or else an empty one. NONE if there is none.
 */
int host_free_place(const Host *host);

/* Cleans a name, and checks it against all in use but those of `person` and `place`, which may be
 * NONE. It may come out empty. */
Objection host_vet_name(const Host *host, const char *text, PersonId person, int place,
                        char name[MAX_NAME_BYTES]);
Objection host_name_place(Host *host, int place, const char *text);

/* The remembered names that a place, or NONE, could take. */
Regulars host_absent_regulars(const Host *host, int place);

/* Remembers the names of those who are to play on the shared screen. */
void host_note_regulars(Host *host);

/* In joining.c: what a guest does from their phone. A newcomer sits down if the lobby has room,
 * and otherwise watches. */
Objection host_welcome(Host *host, const char *text, PersonId *person);
Objection host_rename(Host *host, PersonId person, const char *text);
Objection host_sit_as_leader(Host *host, PersonId person, uint8_t leader);
Objection host_sit_at(Host *host, PersonId person, Seat seat); /* it may start a Petition */
Objection host_stand(Host *host, PersonId person);
void host_see_out(Host *host, PersonId person);

/* Whether theirs is the first seat that has a phone. That person may call for what comes next. */
bool host_may_call(const Host *host, PersonId person);
Objection host_call(Host *host, PersonId person);

/* Lets a dormant phone back in like a newcomer or, if it cannot, forgets it. */
void host_wake(Host *host, PersonId person);

/* In petition.c. There is one at a time. It lapses if what it asks no longer makes sense. */
Petition host_petition(const Host *host);
Objection host_petition_to_move_in(Host *host, PersonId person);
Objection host_petition_for_seat(Host *host, PersonId person, Seat seat);
void host_answer_petition(Host *host, bool allowed);

/* In guests.c. Lets phones in at an address. If they were last at the same one, its code and
 * tokens are still good. False, with the cause in `error`, if no code can be made. */
bool host_admit_phones(Host *host, const char *address, Error *error);

/* Forgets the phones, whose people come back to the shared screen. */
void host_dismiss_phones(Host *host);

/* Where the running game's phones were when the program last ran. False if it had none. */
bool host_remembers_phones(Host *host, char address[MAX_ADDRESS_BYTES]);

/* A version 1 file speaks of the automatic save, so it must name that game before another does. */
void host_upgrade_phones_file(Host *host);

/* A new game is for those who sit down to it: not for the phones of an earlier deal of its seed,
 * nor for remembered ones whose owners now play without them. */
void host_forget_seats_in(Host *host, const Record *record);

/* False if the system has no randomness to give. */
bool make_token(char token[TOKEN_DIGITS + 1]);
bool host_grant_phone(Host *host, PersonId person);
void host_release_phone(Host *host, PersonId person);
void host_save_phones(Host *host);

/* For somebody about to lose their seat, who keeps their phone only if they can stay to watch. */
void host_release_unless_watching(Host *host, PersonId person);

#endif
