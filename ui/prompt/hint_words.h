/* A move put into words, as advice. */
#ifndef UI_PROMPT_HINT_WORDS_H
#define UI_PROMPT_HINT_WORDS_H

#include "engine/rules/move.h"
#include "ui/log/narrator.h"

/* "I would hire Nervous Gambler." */
Sentence hint_words(const Narrator *narrator, const Table *table, Move move);

#endif
