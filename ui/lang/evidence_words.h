/* The case for a doubt in words, for the screen and the phones alike. */
#ifndef UI_LANG_EVIDENCE_WORDS_H
#define UI_LANG_EVIDENCE_WORDS_H

#include "engine/odds/evidence.h"
#include "ui/lang/phrases.h"

typedef struct {
    Sentence chance;   /* "25%", or the verdict on a card that has been seen */
    Sentence question; /* "they hold it" */
    Sentence reason;   /* these three are the card-counting aid's */
    Sentence shown;    /* "Shown: bluffed with 0; honest with 3, 5" */
    Sentence if_right, if_wrong;
} EvidenceWords;

EvidenceWords evidence_words(Phrases *phrases, Language language, const Evidence *evidence);

/* The reason for a claim that was also made yesterday: what the chance would be if that was true.
 */
Sentence repeated_claim_words(Phrases *phrases, Language language, const Evidence *evidence,
                              int day);

/* What else a doubt would set off or hinder, in full sentences; empty if nothing. */
Sentence doubt_caution(Phrases *phrases, Language language, const Deck *deck, const Stakes *stakes);

typedef struct {
    bool honest;
    Sentence truth, prospect;
} OwnCardWords;

/* For the viewer who played this turn's card: what it is, and what will come of it. */
OwnCardWords own_card_words(Phrases *phrases, Language language, const View *view,
                            const Deck *deck);

#endif
