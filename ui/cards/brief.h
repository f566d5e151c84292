/* A card's rules in icons and a few words, composed from its operations. Any text can hold icons,
 * so each of these strings is drawn with draw_text() or draw_paragraph(). */
#ifndef UI_CARDS_BRIEF_H
#define UI_CARDS_BRIEF_H

#include "engine/cards/deck.h"
#include "ui/core/ui.h"
#include "ui/text/icons.h"

enum { MAX_TWISTS = 4 };

/* What a trait adds to its slots: a condition, a price, a bonus and so on. */
typedef struct {
    const char *lines[MAX_TWISTS];
    int count;
} Twists;

typedef enum { BRIEF_RUN_ON, BRIEF_LINE_A_STEP } BriefShape;

void draw_icon(Ui *ui, Icon icon, Rect box);

/* A phrase with each "<money>" and the like as its icon. Not for words that a player wrote. */
const char *with_icons(Ui *ui, const char *phrase);

/* "+2" and a coin. */
const char *icon_amount(Ui *ui, Icon icon, int amount);

/* "if poorest", still to go through with_icons(). */
const char *brief_condition(Ui *ui, Condition condition);

const char *brief_effect(Ui *ui, const Effect *effect, BriefShape shape);

/* The job's effect, unless its deck has a wording of its own. */
const char *brief_job(Ui *ui, const Job *job, BriefShape shape);

/* Whether something must be paid, shown or proved before the rest happens; and the dollars. */
bool brief_has_price(const Effect *effect);
int brief_payment(const Effect *effect);

Twists brief_twists(Ui *ui, const Trait *trait, const Job *job);

/* The one thing that an effect is for, as an icon and perhaps an amount. */
const char *brief_gist(Ui *ui, const Effect *effect);

/* "Steal" or "Copy", for a step, or an effect's main one. NULL if an amount says it best. */
const char *brief_verb(Ui *ui, const Step *step);
const char *brief_gist_in_a_word(Ui *ui, const Effect *effect);

#endif
