/* The list of games in the data folder: the automatic save, the named ones and the last few
 * finished. Of each it tells only what the whole room could see when it was saved. */
#ifndef SRC_STORE_SAVES_H
#define SRC_STORE_SAVES_H

#include "engine/record/seat_info.h"
#include "engine/rules/table.h"
#include "src/store/store.h"

enum { MAX_NAMED_SAVES = 100 };

typedef enum { SAVE_AUTOMATIC, SAVE_NAMED, SAVE_FINISHED, SAVE_KIND_COUNT } SaveKind;

typedef struct {
    SaveKind kind;
    StoredFile file;
    char name[MAX_NAME_BYTES]; /* of a named save */
    struct Record *record;     /* sealed, for the host; NULL until opened, and if it is damaged */
    Error damage;
    const Deck *deck; /* these three come with the record */
    Table table;
    SeatInfo seats[MAX_PLAYERS];
} Save;

/* Zeroed, it is empty. */
typedef struct {
    Save *saves;
    int count;
    const Store *store; /* the one that was read, if any */
} SaveList;

/* Lists the store afresh, kind by kind and the newest first. */
void saves_read(SaveList *list, Store *store);
void saves_clear(SaveList *list);

/* A blank save at the end of the list. */
Save *saves_add(SaveList *list, SaveKind kind);
int saves_count(const SaveList *list, SaveKind kind);

/* The index of the named save that saving under `name` would replace, or -1. */
int saves_find(const SaveList *list, const char *name);

/* Reads the game when first wanted. False, with the cause in `damage`, if it cannot be used. */
bool save_open(Save *save, const Store *store);

/* Takes over a record, which came from malloc, as if it had been read from the save's file. */
void save_hold(Save *save, struct Record *record);

static inline bool save_is_finished(const Save *save)
{
    return save->record && save->table.phase == PHASE_GAME_OVER;
}

#endif
