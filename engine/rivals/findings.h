/* What Notes add up to: shares, and the remarks that there is enough evidence for. Nothing here
 * knows whose they are, so a finding can be wrong in just the way that a player can. */
#ifndef ENGINE_RIVALS_FINDINGS_H
#define ENGINE_RIVALS_FINDINGS_H

#include "engine/rivals/notes.h"

typedef struct {
    int part, whole;
} Share;

static inline Share shares_added(Share a, Share b)
{
    return (Share){a.part + b.part, a.whole + b.whole};
}

/* The bluffs among some of the cards that were seen. */
Share bluffs_seen(const Notes *notes, bool last_day, bool tell);

typedef enum {
    TENDENCY_BLUFFS,       /* of the cards seen */
    TENDENCY_DOUBTS,       /* of the claims that they answered */
    TENDENCY_RIGHT_DOUBTS, /* of those that were settled */
    TENDENCY_TRUE_MARKS,
    TENDENCY_HIRES, /* of their turns */
    TENDENCY_COUNT
} Tendency;

/* "bluffs", "doubts", "right_doubts", "true_marks" or "hires". */
const char *tendency_name(Tendency tendency);
Share tendency_share(const Notes *notes, Tendency tendency);

typedef enum {
    FINDING_GESTURE,   /* they do it, and what it means is not clear yet */
    FINDING_TELL,      /* it goes with bluffs */
    FINDING_FAKE,      /* on the last day it goes with honest cards */
    FINDING_OFTEN,     /* of a Tendency */
    FINDING_SELDOM,    /* likewise */
    FINDING_FAVOURITE, /* a slot to open the day with */
} FindingKind;

typedef struct {
    FindingKind kind;
    int about; /* the Tendency or the Slot */
} Finding;

enum { MAX_FINDINGS = 2 + TENDENCY_COUNT + 1 };

/* Those about the tell come first. Returns how many there are. */
int notes_findings(const Notes *notes, Finding findings[MAX_FINDINGS]);

#endif
