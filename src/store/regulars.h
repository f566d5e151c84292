/* The names that people have lately played under on this screen, to be offered next time. */
#ifndef SRC_STORE_REGULARS_H
#define SRC_STORE_REGULARS_H

#include "engine/record/seat_info.h"
#include "src/store/store.h"

#define REGULARS_FILE "regulars.json"

enum { MAX_REGULARS = 16 };

typedef struct {
    int count;
    char names[MAX_REGULARS][MAX_NAME_BYTES]; /* the latest first */
} Regulars;

/* The StoreParser for Regulars. */
void regulars_parse(Reader *reader, const json_t *json, void *into);

/* A new reference. */
json_t *regulars_to_json(const Regulars *regulars);

#endif
