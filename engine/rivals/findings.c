#include "engine/rivals/findings.h"

#include <math.h>

/* In standard errors. Chance gets this far one way about once in twenty times. */
#define ENOUGH 1.65

/* With plenty of games any small leaning is sure, but is still not worth a remark. */
#define WORTH_A_REMARK 0.12

enum { TELLS_TO_NOTICE = 2, FEWEST_CASES = 4 };

/* Between the shares of `normal` and `tough` with no manner, from `scoundrels-sim rivals`. */
static const struct {
    const char *name;
    double usual;
} TENDENCIES[TENDENCY_COUNT] = {
    {"bluffs", 0.33},     {"doubts", 0.36}, {"right_doubts", 0.38},
    {"true_marks", 0.42}, {"hires", 0.71},
};

const char *tendency_name(Tendency tendency)
{
    return TENDENCIES[tendency].name;
}

static Share share_of(const Notes *notes, Note yes, Note no)
{
    return (Share){notes->counts[yes], notes->counts[yes] + notes->counts[no]};
}

Share bluffs_seen(const Notes *notes, bool last_day, bool tell)
{
    return share_of(notes, card_note(last_day, tell, true), card_note(last_day, tell, false));
}

static Share bluffs_on_any_day(const Notes *notes, bool tell)
{
    return shares_added(bluffs_seen(notes, false, tell), bluffs_seen(notes, true, tell));
}

Share tendency_share(const Notes *notes, Tendency tendency)
{
    switch (tendency) {
    case TENDENCY_BLUFFS:
        return shares_added(bluffs_on_any_day(notes, false), bluffs_on_any_day(notes, true));
    case TENDENCY_DOUBTS:
        return share_of(notes, NOTE_DOUBTS, NOTE_LET_GOES);
    case TENDENCY_RIGHT_DOUBTS:
        return share_of(notes, NOTE_DOUBTS_RIGHT, NOTE_DOUBTS_WRONG);
    case TENDENCY_TRUE_MARKS:
        return share_of(notes, NOTE_TRUE_MARKS, NOTE_FALSE_MARKS);
    default:
        return (Share){notes->counts[NOTE_HIRES], notes->counts[NOTE_TURNS]};
    }
}

static double rate(Share share)
{
    return (double)share.part / share.whole;
}

/* The two-proportion z-test, one way. */
static bool is_surely_above(Share high, Share low)
{
    if (high.whole == 0 || low.whole == 0) {
        return false;
    }
    double pooled = rate(shares_added(high, low));

    return rate(high) - rate(low) >
           ENOUGH * sqrt(pooled * (1 - pooled) * (1.0 / high.whole + 1.0 / low.whole));
}

/* 1 if a share is clearly above the usual, -1 if it is clearly below, and otherwise 0. */
static int departure(Share share, double usual)
{
    if (share.whole < FEWEST_CASES) {
        return 0;
    }
    double gap = rate(share) - usual;
    double needed = WORTH_A_REMARK / 2 + ENOUGH * sqrt(usual * (1 - usual) / share.whole);

    return fabs(gap) < fmax(needed, WORTH_A_REMARK) ? 0 : gap > 0 ? 1 : -1;
}

static int find_tell(const Notes *notes, Finding *findings)
{
    bool fake = is_surely_above(bluffs_seen(notes, true, false), bluffs_seen(notes, true, true));
    int count = 0;

    if (fake ? is_surely_above(bluffs_seen(notes, false, true), bluffs_seen(notes, false, false))
             : is_surely_above(bluffs_on_any_day(notes, true), bluffs_on_any_day(notes, false))) {
        findings[count++] = (Finding){FINDING_TELL};
    }
    if (fake) {
        findings[count++] = (Finding){FINDING_FAKE};
    }
    if (count == 0 && notes->counts[NOTE_TELLS] >= TELLS_TO_NOTICE) {
        findings[count++] = (Finding){FINDING_GESTURE};
    }
    return count;
}

/* The slot that they have opened four days in five with, or 0. */
static Slot favourite_slot(const Notes *notes)
{
    int days = 0;

    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        days += notes->counts[opening_note(slot)];
    }
    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT && days >= FEWEST_CASES; slot++) {
        if (notes->counts[opening_note(slot)] * 5 >= days * 4) {
            return slot;
        }
    }
    return 0;
}

int notes_findings(const Notes *notes, Finding findings[MAX_FINDINGS])
{
    int count = find_tell(notes, findings);

    for (Tendency tendency = 0; tendency < TENDENCY_COUNT; tendency++) {
        int way = departure(tendency_share(notes, tendency), TENDENCIES[tendency].usual);

        if (way != 0) {
            findings[count++] = (Finding){way > 0 ? FINDING_OFTEN : FINDING_SELDOM, (int)tendency};
        }
    }
    if (favourite_slot(notes)) {
        findings[count++] = (Finding){FINDING_FAVOURITE, favourite_slot(notes)};
    }
    return count;
}
