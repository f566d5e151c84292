/* What a safe may hold, from the public sets and the safes that the viewer has seen. */
#ifndef ENGINE_ODDS_SAFE_ODDS_H
#define ENGINE_ODDS_SAFE_ODDS_H

#include "engine/rules/view.h"

/* Marks play no part, since they may lie. The mean is `total` / `count`. */
typedef struct {
    int count; /* pieces that it may hold, all equally likely */
    int total; /* their tech */
    int value_count;
    struct {
        int value;
        int ways;                  /* how many of those pieces are worth it */
    } values[PIECES_PER_LOCATION]; /* rising */
} SafeOdds;

SafeOdds safe_odds(const View *view, const Deck *deck, SafeId safe);

/* The chance that a safe has a sheet, as `sheets` in `safes`. The sheets are equally likely. */
typedef struct {
    int sheets;
    int safes;
    RuleId candidates[SHEETS_IN_PLAY];
} SheetOdds;

SheetOdds sheet_odds(const View *view, SafeId safe);

/* What a safe would score for `holder` on average, with any sheet and without its marks. */
double safe_mean_worth(const View *view, const Deck *deck, SafeId safe, Seat holder);

/* The mean in tenths, rounded. */
static inline int safe_odds_mean_tenths(const SafeOdds *odds)
{
    return (20 * odds->total + odds->count) / (2 * odds->count);
}

#endif
