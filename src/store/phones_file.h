/* What lets phones back in after a restart. Only its owner can read the file. */
#ifndef SRC_STORE_PHONES_FILE_H
#define SRC_STORE_PHONES_FILE_H

#include "engine/record/seat_info.h"
#include "src/store/game_id.h"
#include "src/store/store.h"

#define PHONES_FILE "phones.json"

enum { CODE_DIGITS = 6, TOKEN_DIGITS = 32, MAX_ADDRESS_BYTES = 24, MAX_PHONES = 16 };

/* A person with a phone. */
typedef struct {
    char token[TOKEN_DIGITS + 1];
    char name[MAX_NAME_BYTES];
    GameId game;    /* that they last sat in; empty if there is none */
    Seat seat;      /* there */
    bool may_watch; /* they joined by name, and stay in without a seat */
} PhoneOwner;

typedef struct {
    char address[MAX_ADDRESS_BYTES]; /* empty while phones are off */
    int runs;                        /* how often a server has started with this code */
    char code[CODE_DIGITS + 1];
    int owner_count;
    PhoneOwner owners[MAX_PHONES];
    bool of_autosave; /* from version 1, which names no game: the seats are the automatic save's */
} PhonesFile;

/* The StoreParser for a PhonesFile. */
void phones_file_parse(Reader *reader, const json_t *json, void *into);
void phones_file_save(const PhonesFile *file, Store *store);

#endif
