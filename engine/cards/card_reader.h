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

enum { MAX_CARD_NAME_BYTES = 48, MAX_TEXT_BYTES = 300 };

/* Words for players. They are empty if `json` is NULL. */
const char *read_line(Reader *reader, const json_t *json, const char *key, size_t max_bytes);

/* Fails unless every {1} and the like in a job's own wording names a step with an amount. */
void check_wording(Reader *reader, const char *wording, const char *key, const Effect *effect);

#endif
