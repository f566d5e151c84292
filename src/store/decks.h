/* The player's own decks, in the `decks` folder of the data folder. */
#ifndef SRC_STORE_DECKS_H
#define SRC_STORE_DECKS_H

#include "src/store/store.h"

enum { MAX_LISTED_DECKS = 200, FILE_NAME_BYTES = 256 };

/* The first files by name. None has been read yet. */
typedef struct {
    int count;
    bool has_more;
    char names[MAX_LISTED_DECKS][FILE_NAME_BYTES];
} DeckFiles;

/* Empty if there is no data folder. */
StorePath decks_folder(const Store *store);
StorePath deck_file_path(const Store *store, const char *name);

/* Makes the folder if it is not there, so that the player can find it. */
void decks_list(const Store *store, DeckFiles *files);

#endif
