/* A Prompt put into words, for the table and the phones alike. It draws nothing. */
#ifndef UI_PROMPT_WORDING_H
#define UI_PROMPT_WORDING_H

#include "engine/prompt/prompt.h"
#include "ui/lang/phrases.h"

typedef struct {
    Phrases *phrases;
    Language language;
} Wording;

/* Each is empty where there is nothing to say. */

/* "Scout". */
Sentence prompt_title(Wording wording, const Prompt *prompt);

/* What to do, in one line. `holding` is whether a card or a scoundrel has been picked up. */
Sentence prompt_question(Wording wording, const Prompt *prompt, bool holding);

/* What hangs on it, for a screen with room for a second line. */
Sentence prompt_advice(Wording wording, const Prompt *prompt);

/* For its button: "Hire for $3". A plan's names the card, which is a secret. */
Sentence choice_label(Wording wording, const Prompt *prompt, const Choice *choice);

/* Why it is barred, or else what it would do: "+$4, scout". */
Sentence choice_note(Wording wording, const Choice *choice);

Sentence payout_words(Wording wording, const Payout *payout);
Sentence refusal_words(Wording wording, Refusal refusal);

#endif
