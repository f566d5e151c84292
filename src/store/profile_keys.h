/* The sections of a profile, as the file names them. */
#ifndef SRC_STORE_PROFILE_KEYS_H
#define SRC_STORE_PROFILE_KEYS_H

#include "src/store/profile.h"

#define STARS "stars"
#define SEEN "seen"
#define NOTEBOOK "notebook"
#define ACHIEVEMENTS "achievements"
#define DAILIES "dailies"
#define QUICK_GAME "quick_game"

enum { ALL_STARS = 0xFF, MAX_COUNT = 9999999 };

static inline const char *cosmetic_key(CosmeticKind kind)
{
    return kind == COSMETIC_CARD_BACK ? "card_back" : "poster_frame";
}

/* What is not an id is never put in a profile, so that the file can always be read again. */
bool is_profile_id(const char *text);

#endif
