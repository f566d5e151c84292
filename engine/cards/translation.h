/* Gives the standard cards their words in the languages that deck.json does not carry. */
#ifndef ENGINE_CARDS_TRANSLATION_H
#define ENGINE_CARDS_TRANSLATION_H

#include "engine/base/reader.h"
#include "engine/cards/deck.h"

/* Only words that are still as in `standard`, the standard deck's JSON, are translated, so a card
 * that reuses an id keeps its own. The deck's JSON is untouched, and records stay the same. */
void translate_standard_cards(Reader *reader, Deck *deck, const json_t *standard);

#endif
