/* Reads the parts of a stop's file, for stop.c. */
#ifndef ENGINE_TRAIL_STOP_READER_H
#define ENGINE_TRAIL_STOP_READER_H

#include "engine/trail/stop.h"

/* stop_deck.c: the standard deck with the stop's changes, for deck_free(); NULL on failure. */
Deck *read_stop_deck(Reader *reader, json_t *json);

/* opening_reader.c: the position, for a stop whose deck, days and leaders are known. A variant is
 * switched on by naming one of its rules. */
void read_opening(Reader *reader, Stop *stop);

/* What reading an opening has to remember. */
typedef struct {
    Reader *reader;
    Stop *stop;
    Roster traits, jobs; /* that have been placed */
    int placed;
} OpeningReader;

/* opening_pieces.c. Each takes the field's value, which is NULL if it is absent. */
Scoundrel read_scoundrel(OpeningReader *from, const json_t *json);
RuleId read_rule_name(OpeningReader *from, const json_t *json, Variant variant);
SeatSet read_seat_list(OpeningReader *from, const json_t *json, const char *name);
void read_opening_safes(OpeningReader *from, const json_t *json);
void read_opening_sheets(OpeningReader *from, const json_t *json);

#endif
