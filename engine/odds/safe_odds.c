#include "engine/odds/safe_odds.h"

#include <string.h>

/* As a set of Pieces. The one that left the game unseen is among them. */
static uint32_t candidates(const View *view, SafeId safe)
{
    uint32_t pieces = pieces_of(location_of(safe));

    if (view->pieces[safe] != NONE) {
        return bit(view->pieces[safe]);
    }
    for (int other = 0; other < SAFE_COUNT; other++) {
        if (view->pieces[other] != NONE) {
            pieces &= ~bit(view->pieces[other]);
        }
    }
    return pieces;
}

SafeOdds safe_odds(const View *view, const Deck *deck, SafeId safe)
{
    uint8_t ways[UINT8_MAX + 1] = {0};
    SafeOdds odds = {0};

    for (uint32_t pieces = candidates(view, safe); pieces;) {
        ways[deck->pieces[take_bit(&pieces)].value]++;
    }
    for (int value = 0; value <= UINT8_MAX; value++) {
        if (ways[value]) {
            odds.values[odds.value_count].value = value;
            odds.values[odds.value_count++].ways = ways[value];
            odds.count += ways[value];
            odds.total += ways[value] * value;
        }
    }
    return odds;
}

SheetOdds sheet_odds(const View *view, SafeId safe)
{
    SheetOdds odds = {view->sheets[safe] != NO_RULE, 1, {view->sheets[safe]}};

    if (view->sheets[safe] == NONE) {
        odds = (SheetOdds){0};
        odds.sheets = view_unseen_sheets(view, odds.candidates);
        for (int other = 0; other < SAFE_COUNT; other++) {
            odds.safes += view->sheets[other] == NONE;
        }
    }
    return odds;
}

double safe_mean_worth(const View *view, const Deck *deck, SafeId safe, Seat holder)
{
    SheetOdds odds = sheet_odds(view, safe);
    uint32_t pieces = candidates(view, safe);
    int ways = count_bits(pieces) * odds.safes;
    Piece supposed[SAFE_COUNT];
    int total = 0;

    memcpy(supposed, view->pieces, sizeof supposed);
    while (pieces) {
        supposed[safe] = take_bit(&pieces);
        total += deck->pieces[supposed[safe]].value * odds.safes;
        for (int i = 0; i < odds.sheets; i++) {
            total +=
                table_sheet_bonus(&view->table, deck, supposed, odds.candidates[i], safe, holder);
        }
    }
    return (double)total / ways;
}
