/* A rival's name, and how a claim is worded, for the screen and the phones. */
#ifndef UI_LANG_RIVAL_WORDS_H
#define UI_LANG_RIVAL_WORDS_H

#include "engine/rules/table.h"
#include "ui/lang/phrases.h"

struct Rival;

enum { CLAIM_WORDINGS = 4, TELL_WORDINGS = 3 };

/* It lasts as long as the phrases. */
const char *rival_name_in(Phrases *phrases, Language language, const struct Rival *rival);

/* What a seat's player, a rival or NULL, says of their card in a slot. It reads only the public
 * Table, so a turn of phrase tells no more than the rival chose to. */
Sentence claim_words(Phrases *phrases, Language language, const struct Rival *rival,
                     const Table *table, Seat seat, Slot slot);

#endif
