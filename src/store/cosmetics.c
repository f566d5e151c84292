#include "src/store/cosmetics.h"

#include <string.h>

static const Cosmetic COSMETICS[COSMETIC_COUNT] = {
    {COSMETIC_CARD_BACK, "plain"},
    {COSMETIC_CARD_BACK, "serape", .achievements = 2},
    {COSMETIC_CARD_BACK, "rails", .stars = 5},
    {COSMETIC_CARD_BACK, "night", .achievements = 10},
    {COSMETIC_CARD_BACK, "sunset", .stars = 20},
    {COSMETIC_CARD_BACK, "vault", .stars = 36},
    {COSMETIC_CARD_BACK, "gilt", .achievements = 21},
    {COSMETIC_CARD_BACK, "rift", .stars = 56},
    {COSMETIC_POSTER_FRAME, "plain"},
    {COSMETIC_POSTER_FRAME, "rope", .achievements = 6},
    {COSMETIC_POSTER_FRAME, "shot-up", .stars = 12},
    {COSMETIC_POSTER_FRAME, "bloom", .stars = 28},
    {COSMETIC_POSTER_FRAME, "gilt", .achievements = 15},
    {COSMETIC_POSTER_FRAME, "rift", .stars = 46},
};

const Cosmetic *cosmetic_at(int index)
{
    return &COSMETICS[index];
}

AchievementSet achievements_of(const Profile *profile)
{
    AchievementSet set = 0;

    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        set |= profile_has_achievement(profile, achievement_id(i)) ? bit(i) : 0;
    }
    return set;
}

CosmeticSet cosmetics_open_to(const Profile *profile)
{
    int stars = profile_star_count(profile), achievements = count_bits(achievements_of(profile));
    CosmeticSet set = 0;

    for (int i = 0; i < COSMETIC_COUNT; i++) {
        set |=
            stars >= COSMETICS[i].stars && achievements >= COSMETICS[i].achievements ? bit(i) : 0;
    }
    return set;
}

const Cosmetic *cosmetic_in_use(const Profile *profile, CosmeticKind kind)
{
    const Cosmetic *plain = COSMETICS;

    while (plain->kind != kind) {
        plain++;
    }
    for (CosmeticSet open = profile ? cosmetics_open_to(profile) : 0; open;) {
        const Cosmetic *each = &COSMETICS[take_bit(&open)];

        if (each->kind == kind && strcmp(each->id, profile_cosmetic(profile, kind)) == 0) {
            return each;
        }
    }
    return plain;
}

const char *cosmetic_picture(const Cosmetic *cosmetic)
{
    return cosmetic->stars || cosmetic->achievements ? cosmetic->id : NULL;
}
