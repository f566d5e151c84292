#include "src/client/room.h"

#include <assert.h>

#include "src/client/open.h"
#include "src/store/save_files.h"

/* A person's Client cannot run the room. */
static Host *host_of(const Client *room)
{
    assert(room->person == NONE && !room->token[0]);
    return room->host;
}

const Deck *room_deck(const Client *room)
{
    return host_of(room)->deck;
}

SeatSet room_screen_seats(const Client *room)
{
    return host_screen_seats(host_of(room));
}

Seat room_lone_seat(const Client *room)
{
    return host_lone_seat(host_of(room));
}

void room_caught_up(Client *room)
{
    clock_catch_up(&host_of(room)->clock, host_of(room)->session);
}

void room_hurry(Client *room)
{
    room_caught_up(room);
    clock_hurry(&host_of(room)->clock);
}

Refusal room_play_scripted(Client *room, Move move)
{
    Host *host = host_of(room);

    return host->kind == GAME_LESSON ? session_play(host->session, move) : REFUSAL_NOT_YOUR_TURN;
}

void room_open_lineup(Client *room, bool for_one)
{
    host_open_lineup(host_of(room), for_one);
}

void room_close_lineup(Client *room)
{
    host_of(room)->lining_up = false;
}

const Lineup *room_lineup(const Client *room)
{
    return host_of(room)->lining_up ? &host_of(room)->lineup : NULL;
}

void room_set_sitter(Client *room, int place, Sitter sitter)
{
    host_set_sitter(host_of(room), place, sitter);
}

Objection room_set_name(Client *room, int place, const char *name)
{
    return host_name_place(host_of(room), place, name);
}

void room_set_leader(Client *room, int place, uint8_t leader)
{
    lineup_choose_leader(&host_of(room)->lineup, place, leader);
}

void room_set_rules(Client *room, int days, bool fair_start)
{
    host_of(room)->lineup.days = days;
    host_of(room)->lineup.fair_start = fair_start;
}

void room_set_variants(Client *room, VariantSet variants)
{
    host_of(room)->lineup.variants = variants;
}

const char *room_deck_path(const Client *room)
{
    return host_of(room)->deck_path.text;
}

bool room_choose_deck(Client *room, const char *path, Error *error)
{
    return host_choose_deck(host_of(room), path, error);
}

int room_free_place(const Client *room)
{
    return host_free_place(host_of(room));
}

Regulars room_absent_regulars(const Client *room, int place)
{
    return host_absent_regulars(host_of(room), place);
}

bool room_take_call(Client *room)
{
    bool called = host_of(room)->called;

    host_of(room)->called = false;
    return called;
}

void room_give_to_bot(Client *room, Seat seat)
{
    host_give_to_bot(host_of(room), seat);
}

void room_give_to_person(Client *room, Seat seat)
{
    host_give_to_person(host_of(room), seat);
}

void room_release_phone(Client *room, Seat seat)
{
    PersonId person = host_person_at(host_of(room), seat);

    if (person != NONE) {
        host_release_phone(host_of(room), person);
    }
}

void room_dismiss_onlooker(Client *room, PersonId person)
{
    if (host_seat_of(host_of(room), person) == NONE) {
        host_see_out(host_of(room), person);
    }
}

Petition room_petition(const Client *room)
{
    return host_petition(host_of(room));
}

void room_answer_petition(Client *room, bool allowed)
{
    host_answer_petition(host_of(room), allowed);
}

void room_give_pad(Client *room, int pad, Seat seat)
{
    party_give_pad(&host_of(room)->party, pad, host_person_at(host_of(room), seat));
}

Seat room_pad_seat(const Client *room, int pad)
{
    return host_seat_of(host_of(room), party_find_pad(&host_of(room)->party, pad));
}

void room_deal_set_up(Client *room)
{
    host_deal_set_up(host_of(room));
}

void room_deal(Client *room, const Lineup *lineup, GameKind kind)
{
    host_deal_lineup(host_of(room), lineup, kind);
}

void room_rematch(Client *room)
{
    host_rematch(host_of(room));
}

void room_rematch_against(Client *room, Sitter bots)
{
    SeatInfo seat = seat_info(sitter_name(bots));

    host_rematch_against(host_of(room), seat_bot_level(&seat));
}

void room_deal_next_demo(Client *room)
{
    host_deal_next_demo(host_of(room));
}

bool room_deal_stop(Client *room, const Stop *stop, const char *name, Error *error)
{
    return host_deal_stop(host_of(room), stop, name, error);
}

bool room_deal_lesson(Client *room, Error *error)
{
    return host_deal_lesson(host_of(room), error);
}

void room_load(Client *room, Record *record)
{
    host_resume(host_of(room), session_open(record), GAME_KEPT);
    free(record);
}

void room_practise(Client *room, Record *record, Seat seat)
{
    host_practise(host_of(room), record, seat);
    free(record);
}

void room_leave_game(Client *room)
{
    host_leave_game(host_of(room));
}

void room_continue(Client *room)
{
    host_continue(host_of(room));
}

bool room_can_continue(Client *room)
{
    return host_can_continue(host_of(room));
}

bool room_is_saved(const Client *room)
{
    const Host *host = host_of(room);

    return host->kind == GAME_KEPT && host->store->writable && !host->autosave.failed;
}

bool room_save_as(Client *room, const char *name, Error *error)
{
    return save_named(host_of(room)->store, session_record(host_of(room)->session), name, error);
}

const Record *room_finished_record(const Client *room)
{
    const Session *session = host_of(room)->session;

    return session && session_is_over(session) ? session_record(session) : NULL;
}
