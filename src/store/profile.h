/* One player's progress. It is kept by ids, and holds on to any that this version does not know.
 * Zeroed, it is a newcomer's. */
#ifndef SRC_STORE_PROFILE_H
#define SRC_STORE_PROFILE_H

#include "engine/base/date.h"
#include "engine/record/seat_info.h"
#include "src/store/game_id.h"
#include "src/store/quick_game.h"

/* An id is lower-case ASCII letters, digits and "_-.", and shorter than MAX_PROFILE_ID. */
enum { MAX_PROFILE_ID = 48, MAX_PROFILE_IDS = 512, MAX_TALLIES = 32, MAX_DAILIES = 20000 };

typedef enum { COSMETIC_CARD_BACK, COSMETIC_POSTER_FRAME, COSMETIC_KIND_COUNT } CosmeticKind;

/* The one try at a daily deal. */
typedef struct {
    enum { TRY_UNUSED, TRY_BEGUN, TRY_FINISHED } state;
    int place; /* from 1; 0 if the player did not see it through in their own seat */
    int score;
    GameId game; /* of one that has begun */
} DailyTry;

typedef struct Profile {
    char name[MAX_NAME_BYTES];     /* only the first player's may be empty */
    char formerly[MAX_NAME_BYTES]; /* which their saved games may still bear */
    json_t *json;                  /* all the rest, as in the file */
    bool changed;                  /* since it was last written */
} Profile;

/* Each call that changes a profile leaves it to the Host to write. */

/* bit(star) for each that has been earned at a stop. Adding returns those that are new. */
unsigned profile_stars(const Profile *profile, const char *stop);
unsigned profile_add_stars(Profile *profile, const char *stop, unsigned stars);
int profile_star_count(const Profile *profile);

/* Pieces of story, by any id. */
bool profile_has_seen(const Profile *profile, const char *story);
void profile_note_seen(Profile *profile, const char *story);

/* The notebook's counts, by rival and by any name, such as "games". */
int profile_tally(const Profile *profile, const char *rival, const char *tally);
void profile_add_tally(Profile *profile, const char *rival, const char *tally, int amount);

/* Adding returns whether it is new. */
bool profile_has_achievement(const Profile *profile, const char *achievement);
bool profile_add_achievement(Profile *profile, const char *achievement);

DailyTry profile_daily(const Profile *profile, Date date);
void profile_set_daily(Profile *profile, Date date, DailyTry try);

/* The daily deals finished in a row, up to this date. One missed day is forgiven, since a journey
 * east can skip a date. The next date counts too, since a journey west can turn the date back. */
int profile_streak(const Profile *profile, Date date);

/* The id of what has been chosen, or "". */
const char *profile_cosmetic(const Profile *profile, CosmeticKind kind);
void profile_choose_cosmetic(Profile *profile, CosmeticKind kind, const char *id);

QuickGame profile_quick_game(const Profile *profile);
void profile_set_quick_game(Profile *profile, const QuickGame *game);

void profile_rename(Profile *profile, const char *name);

/* Adds all that another has earned. Where both have made a choice or a try, the first's stands. */
void profile_absorb(Profile *profile, const Profile *other);

/* In profile_json.c. A profile that was read, even in vain, is for profile_free(). */
void profile_read(Reader *reader, const json_t *json, Profile *profile);
json_t *profile_to_json(const Profile *profile);
void profile_free(Profile *profile);

#endif
