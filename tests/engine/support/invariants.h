/* What must hold in every position, and random play to look for one where it does not. */
#ifndef TESTS_ENGINE_SUPPORT_INVARIANTS_H
#define TESTS_ENGINE_SUPPORT_INVARIANTS_H

#include "engine/rules/game.h"
#include "tests/engine/support/suites.h"

/* For hot loops: ck_assert() reports to the runner even when it passes, which is slow. */
#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0 : expectation_failed(#condition, __FILE__, __LINE__))

void expectation_failed(const char *condition, const char *file, int line);

/* Bytes, not fields, so that nothing can be left out of the comparison. */
bool same_bytes(const void *a, const void *b, size_t size);

/* Cards, safes, marks and henchmen are all there, and every tally is within its bounds. */
void expect_conserved(const Game *game, const Deck *deck, int scoundrel_count);

/* The scoundrels in a game that has just started. */
int count_scoundrels(const Game *game);

/* Any legal move of any seat that has one. Fails the test if there is none. */
Move random_move(const Game *game, const Deck *deck, Rng *rng);

#endif
