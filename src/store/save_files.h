/* Writes games into the data folder. Each file is a plain record, and a save's name is in the name
 * of its file. */
#ifndef SRC_STORE_SAVE_FILES_H
#define SRC_STORE_SAVE_FILES_H

#include "engine/record/record.h"
#include "src/store/saves.h"

#define HISTORY_FILE "history.json"

enum { FINISHED_KEPT = 10 };

/* The files of the games that finished last, the newest first. A file's time would not tell: the
 * clock may have been set back. */
typedef struct {
    int count;
    char files[FINISHED_KEPT][STORE_NAME_MAX];
} History;

/* The StoreParser for a History. */
void history_parse(Reader *reader, const json_t *json, void *into);

/* A name may hold any characters. */
StoredFile save_file(SaveKind kind, const char *name);

/* The name that a named save's file stands for, made fit to be drawn. */
void save_file_title(const StoredFile *file, char title[MAX_NAME_BYTES]);

/* The newest first. */
StoredFiles save_files_list(Store *store, SaveKind kind);

/* Has the file set aside before it is next written, if it is there and is no sound record. */
void save_file_spare_if_damaged(Store *store, const StoredFile *file);

/* Each waits for its writes. False, with the cause in `error`, if the game was not written. */
bool save_named(Store *store, const Record *record, const char *name, Error *error);
bool save_finished(Store *store, const Record *record, Error *error); /* and lets the oldest go */

#endif
