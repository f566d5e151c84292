/* A game written down: set-up, seed, cards and moves. Save, resume, undo and replay all use it. */
#ifndef ENGINE_RECORD_RECORD_H
#define ENGINE_RECORD_RECORD_H

#include "engine/record/seat_info.h"
#include "engine/trail/setup.h"

enum { RECORD_VERSION = 4 };

typedef struct Record {
    Setup setup;
    SeatInfo seats[MAX_PLAYERS];
    Deck *deck; /* the record's own copy */
    Move *moves;
    int move_count; /* lower it to undo */
    int capacity;
    Stop *own_stop; /* its own copy of setup.stop, if it has one */
} Record;

/* Starts a record with no moves and blank seats. Whatever fills a Record returns false on
 * failure, with the cause in `error` and nothing to free. */
bool record_init(Record *record, const Setup *setup, const Deck *deck, Error *error);

/* The same for a try at a stop, with a nameless person and the stop's rivals in the seats. */
bool record_init_stop(Record *record, const Stop *stop, uint64_t seed, Error *error);
void record_free(Record *record);

/* Adds a move that the game has accepted. False if memory ran out. */
bool record_append(Record *record, Move move);

/* The game as it stood after the first `move_count` moves. */
void record_replay(const Record *record, int move_count, Game *game);

/* Whether the second has the seed of the first, and begins with all its moves. */
bool record_leads_to(const Record *earlier, const Record *record);

/* Whether any seat has passed between a person and a bot. */
bool record_has_changed_hands(const Record *record);

/* What a finished stop has earned: nothing, if any seat has changed hands. */
StarSet record_stars(const Record *record);

/* The latest moves that may be taken back, which are all one seat's. Undo stops at another player's
 * move, at a doubt or a letting go, and at anything revealed. It is zero at the deal. */
typedef struct {
    Seat seat;
    int moves;
} Undoable;

/* Call with every move of the game, in order, and what it did. */
void undoable_follow(Undoable *undoable, Move move, const EventLog *log);

/* A new reference to a deck's JSON, but for the rules of the variants that are off. */
json_t *cards_in_play(const Deck *deck, VariantSet variants);

/* JSON text for free(), or NULL if memory ran out. */
char *record_to_text(const Record *record);

/* These check every move against the rules. `origin` names the text in error messages. */
bool record_from_text(Record *record, const char *text, size_t length, const char *origin,
                      Error *error);
bool record_load_file(Record *record, const char *path, Error *error);

#endif
