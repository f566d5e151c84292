#include "engine/bots/counting.h"

#include <string.h>

/* A slot is this much less likely to be claimed without its card than with it. */
static const float BLUFF_ODDS = 0.3f;

static const CardSet FULL_HANDS[] = {
    0x0F, 0x17, 0x1B, 0x1D, 0x1E, 0x27, 0x2B, 0x2D, 0x2E, 0x33, 0x35, 0x36,
    0x39, 0x3A, 0x3C, 0x47, 0x4B, 0x4D, 0x4E, 0x53, 0x55, 0x56, 0x59, 0x5A,
    0x5C, 0x63, 0x65, 0x66, 0x69, 0x6A, 0x6C, 0x71, 0x72, 0x74, 0x78,
};

enum { FULL_HAND_COUNT = sizeof FULL_HANDS };

static float total_of(const float odds[HANDS])
{
    float total = 0;

    for (int i = 0; i < FULL_HAND_COUNT; i++) {
        total += odds[FULL_HANDS[i]];
    }
    return total;
}

void blur_hands(float odds[HANDS], float share)
{
    float each = total_of(odds) * share / FULL_HAND_COUNT;

    for (int i = 0; i < FULL_HAND_COUNT; i++) {
        odds[FULL_HANDS[i]] = odds[FULL_HANDS[i]] * (1 - share) + each;
    }
}

float blur_of_day(const BotMemory *memory, Seat owner, int day_index)
{
    uint32_t swaps = memory->players[owner].swap_days;

    return day_index <= memory->days_missed         ? 1
           : has_bit(swaps | swaps << 1, day_index) ? 0.6f
                                                    : 1e-4f;
}

void deal_next_day(float odds[HANDS])
{
    float next[HANDS] = {0};

    for (int i = 0; i < FULL_HAND_COUNT; i++) {
        CardSet hand = FULL_HANDS[i];

        for (uint32_t cards = hand; cards;) {
            next[(ALL_CARDS & ~hand) | bit(take_bit(&cards))] += odds[hand] / HAND_SIZE;
        }
    }
    memcpy(odds, next, sizeof next);
}

/* One day's cards that were turned up, and the slots whose cards were not. */
typedef struct {
    CardSet shown;
    CardSet claimed;
} Sightings;

static Sightings sightings_of(const Dossier *dossier, int day_index, Slot but)
{
    int end = at_most(dossier->claim_count, (day_index + 1) * TURNS_PER_DAY);
    Sightings seen = {0};

    for (int i = day_index * TURNS_PER_DAY; i < end; i++) {
        const Claim *claim = &dossier->claims[i];

        if (claim->shown) {
            seen.shown |= bit(claim->card);
        } else if (claim->slot != but) {
            seen.claimed |= bit(claim->slot);
        }
    }
    return seen;
}

static void weigh_hands(float odds[HANDS], Sightings seen)
{
    for (int i = 0; i < FULL_HAND_COUNT; i++) {
        CardSet hand = FULL_HANDS[i];

        odds[hand] *= seen.shown & ~hand ? 1e-6f : 1;
        for (uint32_t bluffs = seen.claimed & ~hand; bluffs; take_bit(&bluffs)) {
            odds[hand] *= BLUFF_ODDS;
        }
    }
}

void count_in_public(const Table *table, const BotMemory *memory, Seat owner, Slot but,
                     float chances[CARD_COUNT])
{
    const Dossier *dossier = &memory->players[owner];
    int today = table->day - 1;
    Sightings seen_today = sightings_of(dossier, today, but);
    float odds[HANDS] = {[0x0F] = 1};

    for (int day = 0; day < today; day++) {
        blur_hands(odds, blur_of_day(memory, owner, day));
        weigh_hands(odds, sightings_of(dossier, day, 0));
        deal_next_day(odds);
    }
    blur_hands(odds, blur_of_day(memory, owner, today));
    weigh_hands(odds, seen_today);
    float share = 1 / total_of(odds);

    memset(chances, 0, CARD_COUNT * sizeof *chances);
    for (int i = 0; i < FULL_HAND_COUNT; i++) {
        CardSet hand = FULL_HANDS[i];

        for (uint32_t cards = hand & ~seen_today.shown & ~seen_today.claimed; cards;) {
            chances[take_bit(&cards)] += odds[hand] * share;
        }
    }
}
