/* An order of the cards is numbered by its Lehmer code: the digit for each place says how many
 * lower cards lie after it. Two neighbours then trade places by arithmetic alone. */
#include "engine/odds/card_count.h"

#include <assert.h>
#include <string.h>

enum { LAST_PLACE = CARD_COUNT - 1 };

static const int PLACE_VALUES[CARD_COUNT] = {720, 120, 24, 6, 2, 1, 1};

static int digit(int order, int place)
{
    return order / PLACE_VALUES[place] % (CARD_COUNT - place);
}

static void lay_out(int order, Card row[CARD_COUNT])
{
    uint32_t left = ALL_CARDS;

    for (int place = 0; place < CARD_COUNT; place++) {
        uint32_t higher = left;
        for (int lower = digit(order, place); lower > 0; lower--) {
            take_bit(&higher);
        }
        row[place] = lowest_bit(higher);
        left &= ~bit(row[place]);
    }
}

static int swap_with_next(int order, int place)
{
    int first = digit(order, place), second = digit(order, place + 1);
    bool falling = first > second;

    return order + (second + !falling - first) * PLACE_VALUES[place] +
           (first - falling - second) * PLACE_VALUES[place + 1];
}

/* Slides the card at one place along the row, to stop anywhere from `nearest` to `farthest`. */
static void slide(CardCount *count, int from, int nearest, int farthest)
{
    double moved[CARD_ORDERS] = {0};
    int step = farthest < from ? -1 : 1;

    assert(from >= 0 && from <= LAST_PLACE && farthest >= 0 && farthest <= LAST_PLACE);
    for (int start = 0; start < CARD_ORDERS; start++) {
        int order = start;
        for (int place = from; count->weights[start] > 0; place += step) {
            moved[order] += (place - nearest) * step >= 0 ? count->weights[start] : 0;
            if (place == farthest) {
                break;
            }
            order = swap_with_next(order, step < 0 ? place - 1 : place);
        }
    }
    memcpy(count->weights, moved, sizeof moved);
}

static void see(CardCount *count, int place, Card card)
{
    Card row[CARD_COUNT];

    for (int order = 0; card != NONE && order < CARD_ORDERS; order++) {
        if (count->weights[order] > 0) {
            lay_out(order, row);
            count->weights[order] *= row[place] == card;
        }
    }
}

static void shuffle_played_under_deck(CardCount *count)
{
    for (int buried = 0; buried < count->played; buried++) {
        slide(count, 0, LAST_PLACE - buried, LAST_PLACE);
    }
    count->played = 0;
    memset(count->place_of_slot, NONE, sizeof count->place_of_slot);
}

void card_count_start(CardCount *count, Seat owner)
{
    count->owner = owner;
    count->played = count->held = 0;
    memset(count->place_of_slot, NONE, sizeof count->place_of_slot);
    for (int order = 0; order < CARD_ORDERS; order++) {
        count->weights[order] = 1;
    }
}

/* A drawn card is shuffled into the hand, so whichever leaves may be taken from either end. */
void card_count_observe(CardCount *count, const Event *event)
{
    int deck_top = count->played + count->held;

    if ((event->kind == EVENT_CARD_SEEN ? event->rival : event->seat) != count->owner) {
        return;
    }
    switch (event->kind) {
    case EVENT_CARD_DRAWN:
        see(count, deck_top, event->card);
        slide(count, deck_top, deck_top, count->played);
        count->held++;
        break;
    case EVENT_CARD_BURIED:
        see(count, deck_top - 1, event->card);
        slide(count, deck_top - 1, LAST_PLACE, LAST_PLACE);
        count->held--;
        break;
    case EVENT_CARD_PLAYED:
        see(count, count->played, event->card);
        count->place_of_slot[event->slot] = count->played++;
        count->held--;
        break;
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        see(count, count->place_of_slot[event->slot], event->card);
        break;
    case EVENT_CARDS_CLEARED:
        shuffle_played_under_deck(count);
        break;
    default:
        break;
    }
}

static void add_order(CardOdds *odds, const CardCount *count, int order)
{
    Card row[CARD_COUNT];
    CardSet out = 0;

    lay_out(order, row);
    for (int place = 0; place < count->played + count->held; place++) {
        out |= bit(row[place]);
        odds->chance_out[row[place]] += count->weights[order];
    }
    odds->may_be_out |= out;
    odds->must_be_out &= out;
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (count->place_of_slot[slot] != NONE) {
            odds->may_lie_in[slot] |= bit(row[count->place_of_slot[slot]]);
        }
    }
}

CardOdds card_count_odds(const CardCount *count)
{
    CardOdds odds = {.must_be_out = ALL_CARDS};
    double total = 0;

    for (int order = 0; order < CARD_ORDERS; order++) {
        if (count->weights[order] > 0) {
            add_order(&odds, count, order);
            total += count->weights[order];
        }
    }
    for (int card = 0; card < CARD_COUNT; card++) {
        odds.chance_out[card] /= total;
    }
    return odds;
}

int card_odds_percent(const CardOdds *odds, Card card)
{
    if (!has_bit(odds->may_be_out, card)) {
        return 0;
    }
    if (has_bit(odds->must_be_out, card)) {
        return 100;
    }
    return at_most(99, at_least(1, (int)(odds->chance_out[card] * 100 + 0.5)));
}
