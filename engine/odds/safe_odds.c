#include "engine/odds/safe_odds.h"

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
