/* The game put into words: what just happened, what to do now, and why not. */
#ifndef UI_TABLE_WORDS_H
#define UI_TABLE_WORDS_H

#include "ui/core/ui.h"
#include "ui/prompt/wording.h"

typedef struct {
    Seat actor;
    const char *words; /* to follow their name: "hires Nervous Gambler." NULL if none are needed */
} Narration;

/* One Event in the log's words, given the table that it found. It never tells a secret, whoever
 * the event was filtered for. */
Narration narrate(Ui *ui, const Deck *deck, const char *const names[], const Table *before,
                  const Event *event);

/* For the prompt, while an event that the log passes over is shown. */
const char *describe_lull(Ui *ui, const Deck *deck, const Event *event);

/* What the active player can do now. `holding` is whether they have picked something up. */
const char *instruct(Ui *ui, const Prompt *prompt, bool holding);

const char *explain_refusal(Ui *ui, Refusal refusal);

/* "Day 2, turn 3", for a turn counted from 0 over the whole game. */
const char *turn_label(Ui *ui, int player_count, int turn);

const char *location_label(Ui *ui, Location location);

/* A mark's number, or "blank"; and a set of them as a list. */
const char *mark_label(Ui *ui, const Deck *deck, Mark mark);
const char *marks_label(Ui *ui, const Deck *deck, uint32_t marks);

/* A technology's name, over its sheet's rule or, for NO_RULE, its line of flavour. */
const char *prize_label(Ui *ui, const Deck *deck, Piece piece, RuleId sheet);

/* A talent, a sheet or a headline: its name, and what it does. */
const char *rule_label(Ui *ui, const Deck *deck, RuleId id);

/* A known safe's technology and its number and, if a sheet makes it differ, what `holder` would
 * score for it now. */
const char *worth_label(Ui *ui, const View *view, const Deck *deck, SafeId safe, Seat holder,
                        const char *holder_name);

/* What the leader does on a slot: in a word or an icon, and in a sentence. */
const char *ability_label(Ui *ui, const Deck *deck, Slot slot);
const char *ability_words(Ui *ui, const Deck *deck, Slot slot);

/* Adds to a list in words, which starts as NULL. */
const char *list_with(Ui *ui, const char *list, const char *item);

#endif
