/* The players whose progress is kept, for as long as the Host is open. */
#ifndef SRC_HOST_PROFILES_H
#define SRC_HOST_PROFILES_H

#include "src/host/earnings.h"
#include "src/host/session.h"
#include "src/store/progress_file.h"
#include "src/store/store.h"

/* The try at a daily deal that the running game is; see daily_try.h. */
typedef struct {
    Profile *profile; /* NULL if it is none */
    Date date;
    GameId game;
    unsigned revision; /* of the session, when its file was last written */
    bool judged;
} RunningTry;

typedef struct Profiles {
    ProgressFile file;
    bool changed; /* in something that no one Profile knows of */
    bool failed;  /* the last write did not arrive */
    Earnings earnings;
    RunningTry try;
    Date pinned_date; /* or 0 */
} Profiles;

/* With one nameless player, unless the store has others. */
Profiles *profiles_open(Store *store);
void profiles_close(Profiles *profiles, Store *store);

/* Writes down what has changed. */
void profiles_save(Profiles *profiles, Store *store);

/* Tries once more, if the last write failed. */
void profiles_retry(Profiles *profiles, Store *store);

Profile *profiles_playing(Profiles *profiles);
void profiles_choose(Profiles *profiles, const Profile *profile);

/* The player who bears a name or, failing that, bore it last; or NULL. */
Profile *profiles_find(Profiles *profiles, const char *name);

/* NULL if there is no room. */
Profile *profiles_add(Profiles *profiles, const char *name);

/* It must come after the one who is playing. */
void profiles_remove(Profiles *profiles, Profile *profile);

/* Whose progress a seat's game adds to, or NULL. Alone, somebody with no name is the first player,
 * who had none to begin with. */
Profile *profiles_of_seat(Profiles *profiles, const Session *session, Seat seat);

/* The player of a stop or a daily deal, which is theirs whoever has had the seat since; or NULL. */
Profile *profiles_first_seat(Profiles *profiles, const Session *session);

/* In credit.c. Adds a game that has just finished to its people's progress. */
void profiles_credit(Profiles *profiles, const Session *session);

#endif
