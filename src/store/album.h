/* The scoundrels that people have hired on this computer. They are kept by their cards' ids, so
 * the album outlasts any change to a deck. */
#ifndef SRC_STORE_ALBUM_H
#define SRC_STORE_ALBUM_H

#include "engine/cards/deck.h"
#include "src/store/store.h"

#define ALBUM_FILE "gallery.json"

enum { MAX_ALBUM = 20000 };

/* Zeroed, it is empty. */
typedef struct {
    json_t *jobs_by_trait;
    int size;
} Album;

/* The StoreParser for an Album. */
void album_parse(Reader *reader, const json_t *json, void *into);

void album_save(const Album *album, Store *store);
void album_free(Album *album);

bool album_has(const Album *album, const Deck *deck, Scoundrel scoundrel);

/* False if the scoundrel was there already, or the album is full. */
bool album_add(Album *album, const Deck *deck, Scoundrel scoundrel);

/* How many of this deck's scoundrels it holds. */
int album_count(const Album *album, const Deck *deck);

#endif
