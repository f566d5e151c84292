/* Cases for the property tests, each made from a seed. */
#ifndef TESTS_ENGINE_SUPPORT_RANDOM_CASES_H
#define TESTS_ENGINE_SUPPORT_RANDOM_CASES_H

#include "engine/rules/game.h"

/* Six numbers in a row give every size of game. */
Setup setup_for(int number);

/* The same, through every mix of variants in each 48 numbers. */
Setup varied_setup_for(int number);

/* Deals again all that the viewer cannot know. It does not go through a View, so that it would
 * catch one that leaks. */
void shuffle_unknown(Game *twin, Seat viewer, Rng *rng);

/* A deck for deck_free(), as odd as the format allows. */
Deck *wild_deck(Rng *rng);

/* In random_rules.c: its abilities, prices, talents, sheets and headlines. */
void add_wild_rules(json_t *deck_json, Rng *rng);

#endif
