/* Reads the parts of a deck that set or change the rules, for deck.c. */
#ifndef ENGINE_CARDS_RULE_READER_H
#define ENGINE_CARDS_RULE_READER_H

#include "engine/base/reader.h"
#include "engine/cards/deck.h"

/* "abilities" and "sheriff". A deck without them has those of version 1, which were fixed. */
void read_house_rules(Reader *reader, const json_t *json, Deck *deck);

/* Whether a step of a rule, or with WHEN_PLAY of a leader's ability, may have this operation. */
bool rule_can_do(Op op, When moment);

/* "talents", "sheets" and "headlines". */
void read_rule_changes(Reader *reader, const json_t *json, Deck *deck);

#endif
