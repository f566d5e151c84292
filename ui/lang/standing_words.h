/* Scores in words, for the screen and the phones alike. `estimate` is the aid for safes: without
 * it, an unseen safe counts for nothing. */
#ifndef UI_LANG_STANDING_WORDS_H
#define UI_LANG_STANDING_WORDS_H

#include "engine/odds/standing.h"
#include "ui/lang/phrases.h"

#define ABOUT "≈"

/* "12", "≈16" or "12+?". */
Numeral standing_label(const RunningScore *standing, bool estimate);

/* A line for each part of it. */
Sentence standing_account(Phrases *phrases, Language language, const RunningScore *standing,
                          bool estimate);

/* "+1 reputation = +2 tech". */
Sentence reputation_words(Phrases *phrases, Language language, const Deck *deck, int steps);

/* "4.5". */
Numeral numeral_of_tenths(int tenths);

/* The key of the phrase that names a finished game's winner, and says how a tie was broken. */
const char *winner_phrase(const Table *table);

#endif
