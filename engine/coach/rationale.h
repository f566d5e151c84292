/* Why one move beats another, as the fact that a player would point to. The search says which is
 * better; this only finds, among the things that the seat knew, the one that bears it out. */
#ifndef ENGINE_COACH_RATIONALE_H
#define ENGINE_COACH_RATIONALE_H

#include "engine/coach/dilemma.h"

typedef enum {
    FACT_NONE,
    FACT_NUMBER,
    FACT_TENTHS,
    FACT_CARD, /* or a slot */
    FACT_SEAT,
    FACT_SCOUNDREL,
    FACT_PAYOUT,
} FactKind;

typedef struct {
    FactKind kind;
    union {
        int number;
        Scoundrel scoundrel;
        Payout payout;
    };
} Fact;

enum { MAX_FACTS = 4 };

typedef struct {
    const char *name;      /* as in the phrase "coach.why.NAME" */
    Fact facts[MAX_FACTS]; /* its blanks, in order */
} Rationale;

/* Both moves are legal in the dilemma. */
Rationale rationale_for(const Dilemma *dilemma, const Deck *deck, Move better, Move worse);

/* False where nothing simple bears the search out, and the rationale says just that. */
bool rationale_has_facts(const Rationale *rationale);

#endif
