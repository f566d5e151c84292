/* The games in the data folder: the automatic save, the named ones and the last few finished.
 * Each file is a plain record, and a save's name is in the name of its file. */
#ifndef SRC_STORE_SHELF_H
#define SRC_STORE_SHELF_H

#include "src/game/session.h"
#include "src/store/store.h"

enum { MAX_NAMED_SAVES = 100, FINISHED_KEPT = 10 };

typedef enum { SAVE_AUTOMATIC, SAVE_NAMED, SAVE_FINISHED, SAVE_KIND_COUNT } SaveKind;

typedef struct {
    SaveKind kind;
    StoredFile file;
    char name[MAX_NAME_BYTES]; /* of a named save */
    Session *session;          /* NULL until it is opened, and if it is damaged */
    Error damage;
} Save;

/* Zeroed, it is empty. */
typedef struct {
    Save *saves;
    int count;
} Shelf;

/* Lists the store afresh, kind by kind and the newest first. */
void shelf_read(Shelf *shelf, Store *store);
void shelf_clear(Shelf *shelf);

/* A blank save at the end of the list. */
Save *shelf_add(Shelf *shelf, SaveKind kind);

int shelf_count(const Shelf *shelf, SaveKind kind);

/* The index of the named save that saving under `name` would replace, or -1. */
int shelf_find(const Shelf *shelf, const char *name);

/* Reads the game when first wanted. NULL, with the cause in `damage`, if it cannot be used. */
Session *save_open(Save *save, const Store *store);

/* False, with the cause in `error`, if it was not written. A name may hold any characters. */
bool shelf_save(Store *store, const Session *session, const char *name, Error *error);

/* The named save that an unfinished game moves to when another becomes the automatic save. */
bool shelf_has_previous(Store *store);
void shelf_keep_previous(Store *store, const Session *session);

/* Keeps a finished game under its id, and lets the oldest go. */
void shelf_keep_finished(Store *store, const Session *session, const char *id);

#endif
