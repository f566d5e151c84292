/* The user's data folder. Writing is atomic and off the drawing thread, and a file that could not
 * be read is set aside, never overwritten. A zeroed Store is closed: it holds and keeps nothing. */
#ifndef SRC_STORE_STORE_H
#define SRC_STORE_STORE_H

#include <SDL.h>

#include "engine/base/reader.h"

#define AUTOSAVE "autosave.json"

enum { STORE_PATH_MAX = 1024, STORE_NAME_MAX = 224, MAX_UNREADABLE = 16 };

typedef struct {
    char text[STORE_PATH_MAX + STORE_NAME_MAX + 32];
} StorePath;

typedef struct {
    SDL_Thread *thread;
    SDL_atomic_t done;
    StorePath path;
    char *text;
    Error error;
    bool *failed; /* told of the outcome, unless NULL */
} StoreWrite;

typedef struct {
    char folder[STORE_PATH_MAX];
    bool writable;
    int lock;
    char unreadable[MAX_UNREADABLE][STORE_NAME_MAX];
    int unreadable_count;
    StoreWrite write;
    Error failure; /* of a write, not yet reported */
    Error damage;  /* likewise, of a file that could not be read */
} Store;

typedef struct {
    char name[STORE_NAME_MAX];
    double written; /* in seconds since 1970 */
} StoredFile;

typedef struct {
    StoredFile *files; /* for free() */
    int count;
} StoredFiles;

/* Reads a file's JSON into `into`, which it leaves alone if the reader fails. */
typedef void (*StoreParser)(Reader *reader, const json_t *json, void *into);

/* False, with the cause in `error`, if nothing can be saved. Reading may still work. */
bool store_open(Store *store, Error *error);
void store_close(Store *store);

StorePath store_path(const Store *store, const char *name);

/* Whether the file is there, once all that was written has arrived. */
bool store_has(Store *store, const char *name);

/* Waits until all that was written has arrived, or failed. */
void store_wait(Store *store);

/* Whether a write is under way, which another would have to wait for. */
bool store_is_busy(Store *store);

/* Parses a file, if there is one. One that cannot be used is reported and protected. */
void store_read(Store *store, const char *name, StoreParser parse, void *into);
void store_report_damage(Store *store, const char *name, const Error *cause);

/* Notes a file that could not be understood: the next write moves it out of the way first. */
void store_protect(Store *store, const char *name);

/* Takes over `text`, which came from malloc. At most one write is under way at a time. */
void store_write(Store *store, const char *name, char *text);

/* The same. Once the write is over, `failed`, which must last until then, says how it went. */
void store_write_watched(Store *store, const char *name, char *text, bool *failed);

/* The same, but it waits. False, with the cause in `error`, if the file is as it was. */
bool store_write_now(Store *store, const char *name, char *text, Error *error);

/* Likewise, and the file that was there replaces `backup`. A failure leaves both as they were. */
bool store_write_keeping(Store *store, const char *name, char *text, const char *backup,
                         Error *error);

/* As store_write(), taking over a reference. */
void store_write_json(Store *store, const char *name, json_t *json);

/* The JSON files whose names start with `prefix`, the newest first. */
StoredFiles store_list(Store *store, const char *prefix);

/* False, with the cause in `error`, if the file is still there. */
bool store_delete(Store *store, const char *name, Error *error);

/* Each is true, once, after a write has failed or a file has been found damaged. */
bool store_take_failure(Store *store, Error *error);
bool store_take_damage(Store *store, Error *error);

#endif
