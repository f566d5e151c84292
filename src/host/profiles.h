/* The players whose progress is kept, for as long as the Host is open. */
#ifndef SRC_HOST_PROFILES_H
#define SRC_HOST_PROFILES_H

#include "src/host/earnings.h"
#include "src/host/session.h"
#include "src/store/progress_file.h"
#include "src/store/store.h"

typedef struct Profiles {
    ProgressFile file;
    bool changed; /* in something that no one Profile knows of */
    bool failed;  /* the last write did not arrive */
    Earnings earnings;
} Profiles;

/* With one nameless player, unless the store has others. */
Profiles *profiles_open(Store *store);
void profiles_close(Profiles *profiles, Store *store);

/* Writes down what has changed. */
void profiles_save(Profiles *profiles, Store *store);

/* Tries once more, if the last write failed. */
void profiles_retry(Profiles *profiles, Store *store);

Profile *profiles_playing(Profiles *profiles);

/* The player who bears a name or, failing that, bore it last; or NULL. */
Profile *profiles_find(Profiles *profiles, const char *name);

/* The same, but a new name gets a profile if there is room. */
Profile *profiles_find_or_add(Profiles *profiles, const char *name);

/* Whose progress a seat's game adds to, or NULL. Alone, somebody with no name is the first player,
 * who had none to begin with. */
Profile *profiles_of_seat(Profiles *profiles, const Session *session, Seat seat);

/* In credit.c. Adds a game that has just finished to its people's progress. */
void profiles_credit(Profiles *profiles, const Session *session);

#endif
