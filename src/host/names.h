/* What people may be called. */
#ifndef SRC_HOST_NAMES_H
#define SRC_HOST_NAMES_H

#include "engine/cards/deck.h"
#include "src/host/facts.h"

/* The longest name, in letters. One such as 陳 counts as two, and a broad one such as W as one
 * and a half. */
enum { MAX_NAME_WIDTH = 12 };

/* Makes what was typed one line with no stray spaces. It may come out empty. `name` is left alone
 * if there is an objection: it is too long, or is what a leader is called in some language. */
Objection name_from_text(const char *text, const Deck *deck, char name[MAX_NAME_BYTES]);

bool name_fits(const char *text);

/* Ignores case, spaces, and forms such as full-width letters. An empty name matches nothing. */
bool same_name(const char *a, const char *b);

#endif
