/* What is kept of the running game: the automatic save after every move, people's hires for the
 * collection and, at the end, the statistics and the record. */
#ifndef SRC_HOST_AUTOSAVE_H
#define SRC_HOST_AUTOSAVE_H

#include "src/host/session.h"
#include "src/store/store.h"

typedef struct {
    unsigned revision; /* of the session, when it was last written or that was tried */
    bool in_place;     /* the file is this game's: any other that was in it has moved out */
    bool failed;       /* the last write did not arrive */
    int events_noted;  /* how many Events the collection has heard of */
} Autosave;

/* Starts keeping a game. */
void autosave_begin(Autosave *autosave, Store *store, const Session *session);

/* Writes down whatever has changed since the last call. */
void autosave_follow(Autosave *autosave, Store *store, const Session *session);

/* Tries once more, if the last write failed. */
void autosave_retry(Autosave *autosave, Store *store, const Session *session);

/* The automatic save if it is still to be finished, or NULL. One that is damaged is reported. */
Session *autosave_load(Store *store);

#endif
