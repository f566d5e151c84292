/* What the shared screen may ask of the Host, through the room's Client: which game is on, who sits
 * where, and when to move on. None of it yields a secret. */
#ifndef SRC_CLIENT_ROOM_H
#define SRC_CLIENT_ROOM_H

#include "src/client/client.h"
#include "src/host/lineup.h"
#include "src/store/regulars.h"

struct Record;
struct Stop;

/* The deck for new games. */
const Deck *room_deck(const Client *room);

/* Its file, or "" for the standard deck. A file that cannot be used changes nothing. */
const char *room_deck_path(const Client *room);
bool room_choose_deck(Client *room, const char *path, Error *error);

/* The people who play on the shared screen. */
SeatSet room_screen_seats(const Client *room);

/* The seat whose secrets the screen may show unasked: that of the only person who has ever sat in
 * this game, if they play here. Otherwise SEAT_ROOM. */
Seat room_lone_seat(const Client *room);

/* Says how far the screen has got, so that no phone runs ahead of it. */
void room_show(Client *room, Showing showing);

/* The screen has shown everything so far. Nothing happens by itself until it has. */
void room_caught_up(Client *room);

/* Cuts short the pause before a bot's move. */
void room_hurry(Client *room);

/* Makes a move of the tutorial's script, for either seat. Any other game refuses it. */
Refusal room_play_scripted(Client *room, Move move);

/* The lobby. It opens as the party last sat. If there is no party, it has only bots or, with
 * `for_one`, whoever is playing, in their last set-up. room_lineup() is NULL unless it is open. */
void room_open_lineup(Client *room, bool for_one);
void room_close_lineup(Client *room);
const Lineup *room_lineup(const Client *room);
void room_set_sitter(Client *room, int place, Sitter sitter);
Objection room_set_name(Client *room, int place, const char *name);
void room_set_leader(Client *room, int place, uint8_t leader);
void room_set_rules(Client *room, int days, bool fair_start);
void room_set_variants(Client *room, VariantSet variants);

/* Where the next person would sit, or NONE. */
int room_free_place(const Client *room);

/* The remembered names that a place, or for NONE a newcomer, could take. */
Regulars room_absent_regulars(const Client *room, int place);

/* True, once, after a phone has called for the deal or, at the end of a game, for the lobby. */
bool room_take_call(Client *room);

/* In the lobby or in a game. */
void room_give_to_bot(Client *room, Seat seat);
void room_give_to_person(Client *room, Seat seat);

/* Takes the phone from a seat's person, so that they may use another device. */
void room_release_phone(Client *room, Seat seat);

/* Sends an onlooker away. */
void room_dismiss_onlooker(Client *room, PersonId person);

/* What a phone is waiting to be allowed, if anything. */
Petition room_petition(const Client *room);
void room_answer_petition(Client *room, bool allowed);

/* A pad goes to the person in a seat or, for NONE, to nobody; and then goes where they go. */
void room_give_pad(Client *room, int pad, Seat seat);
Seat room_pad_seat(const Client *room, int pad); /* or NONE */

/* Each of these replaces the running game, so close the scenes that show it first. */
void room_deal_set_up(Client *room); /* as it last stood */
void room_deal(Client *room, const Lineup *lineup, GameKind kind);
void room_rematch(Client *room);
void room_rematch_against(Client *room, Sitter bots); /* weaker ones rise to that level */
void room_deal_next_demo(Client *room);
bool room_deal_stop(Client *room, const struct Stop *stop, const char *name, Error *error);
bool room_deal_lesson(Client *room, Error *error);
void room_load(Client *room, struct Record *record);                /* takes over a Save's */
void room_practise(Client *room, struct Record *record, Seat seat); /* takes the record over */
void room_leave_game(Client *room);
void room_continue(Client *room);

/* Whether there is an unfinished game, which a new one would put aside. */
bool room_can_continue(Client *room);

/* Whether the running game is on the disk as it stands. */
bool room_is_saved(const Client *room);

/* False, with the cause in `error`, if it was not written. */
bool room_save_as(Client *room, const char *name, Error *error);

/* The whole truth, once the game is over and there are no more secrets; until then NULL. */
const struct Record *room_finished_record(const Client *room);

#endif
