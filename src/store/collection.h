/* The scoundrels that people have hired on this computer. They are kept by their cards' ids, so
 * the collection outlasts any change to a deck. */
#ifndef SRC_STORE_COLLECTION_H
#define SRC_STORE_COLLECTION_H

#include "engine/cards/deck.h"
#include "src/store/store.h"

#define COLLECTION_FILE "gallery.json"

enum { MAX_COLLECTION = 20000 };

/* Zeroed, it is empty. */
typedef struct {
    json_t *jobs_by_trait;
    int size;
} Collection;

/* The StoreParser for a Collection. */
void collection_parse(Reader *reader, const json_t *json, void *into);

void collection_save(const Collection *collection, Store *store);
void collection_free(Collection *collection);

bool collection_has(const Collection *collection, const Deck *deck, Scoundrel scoundrel);

/* False if the scoundrel was there already, or the collection is full. */
bool collection_add(Collection *collection, const Deck *deck, Scoundrel scoundrel);

/* How many of this deck's scoundrels it holds. */
int collection_count(const Collection *collection, const Deck *deck);

#endif
