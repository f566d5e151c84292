/* Reads the parts of a deck file, for deck.c. The strings in the results belong to the JSON. */
#ifndef ENGINE_CARDS_CARD_READER_H
#define ENGINE_CARDS_CARD_READER_H

#include "engine/base/reader.h"
#include "engine/cards/deck.h"

/* `number` counts from 1, and names a card in messages until its id is known. */
void read_trait(Reader *reader, json_t *json, int number, Trait *trait);
void read_job(Reader *reader, json_t *json, int number, Job *job);
void read_leader(Reader *reader, json_t *json, int number, Portrait *leader);
void read_piece(Reader *reader, json_t *json, int number, Portrait *piece);

/* In deck.c: a new copy of the standard deck's file, for a deck that is made by editing it. */
json_t *deck_standard_json(void);

enum { MAX_CARD_NAME_BYTES = 48, MAX_TEXT_BYTES = 300, MAX_AMOUNT = 20 };

/* The parts that rule changes, stops and records share with cards. These take the card's object...
 */
const char *open_card(Reader *reader, json_t *json, const char *kind, int number, const char *keys);
const char *read_id(Reader *reader, json_t *json, const char *key, const char *fallback);
Words read_name(Reader *reader, const json_t *json, const char *id);
Words read_flavour(Reader *reader, const json_t *json);
Condition read_condition(Reader *reader, const json_t *json);

/* ...and these take the value. */
Step read_step(Reader *reader, const json_t *json);
Location read_location(Reader *reader, const json_t *json, const char *key);
Slot read_slot(Reader *reader, const json_t *json, const char *key);
uint8_t read_slots(Reader *reader, const json_t *json);
Card read_poker_card(Reader *reader, const json_t *json, const char *key);
VariantSet read_variant_list(Reader *reader, const json_t *json); /* none if it is absent */

/* Words for players. They are empty if `json` is NULL. */
const char *read_line(Reader *reader, const json_t *json, const char *key, size_t max_bytes);

/* Fails unless every {1} and the like in a job's own wording names a step with an amount. */
void check_wording(Reader *reader, const char *wording, const char *key, const Effect *effect);

#endif
