/* The card backs and poster frames, and what opens each. They change nothing in a game. */
#ifndef SRC_STORE_COSMETICS_H
#define SRC_STORE_COSMETICS_H

#include "engine/story/achievements.h"
#include "src/store/profile.h"

typedef struct {
    CosmeticKind kind;
    const char *id;
    int stars, achievements; /* how many open it; one of the two is 0 */
} Cosmetic;

enum { COSMETIC_COUNT = 14 };

/* bit(index) for each. */
typedef uint32_t CosmeticSet;

/* Kind by kind. The first of each is the plain one, which everybody has. */
const Cosmetic *cosmetic_at(int index);

CosmeticSet cosmetics_open_to(const Profile *profile);

/* What a player has chosen or, if that is not to be had or there is no player, the plain one. */
const Cosmetic *cosmetic_in_use(const Profile *profile, CosmeticKind kind);

/* Its id, to draw it by; NULL for a plain one. */
const char *cosmetic_picture(const Cosmetic *cosmetic);

/* Those of a player's achievements that this version knows. */
AchievementSet achievements_of(const Profile *profile);

#endif
