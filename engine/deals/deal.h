/* A game before its first move, small enough to pass to a friend. */
#ifndef ENGINE_DEALS_DEAL_H
#define ENGINE_DEALS_DEAL_H

#include "engine/base/date.h"
#include "engine/deals/terms.h"
#include "engine/record/record.h"

/* A print is a short hash, which tells a deck or a stop from the few others at hand. */
enum { DECK_PRINTS = 1 << 20, STOP_PRINTS = 1 << 24, NO_PRINT = 0 };

typedef struct {
    uint64_t seed;
    uint32_t stop; /* a print; a stop brings its own deck and terms */
    uint32_t deck; /* a print; none for the standard deck */
    Terms terms;
} Deal;

/* Neither is ever NO_PRINT. The rules of variants that are off are no part of a deck's. */
uint32_t deck_print(const Deck *deck, VariantSet variants);
uint32_t stop_print(const char *id);

/* The first seat that a person has had is the player's, and any other's goes to a normal bot. */
Terms terms_of(const Record *record);
Deal deal_of(const Record *record, const Deck *standard);

/* As record_init(), with the seats filled. Not for a stop. */
bool record_init_deal(Record *record, const Deal *deal, const Deck *deck, Error *error);

/* In code.c. Reading forgives case, spaces, punctuation, full-width forms and look-alikes,
 * and finds a code in a message. */
Code deal_to_code(const Deal *deal);
CodeFault deal_from_code(const char *text, Deal *deal);

/* In daily.c. It depends on nothing but the date. */
Deal daily_deal(Date date);

/* The date whose deal has this seed. False if there is none. */
bool daily_date(uint64_t seed, Date *date);

#endif
