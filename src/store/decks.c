#include "src/store/decks.h"

#include "src/platform/platform.h"

StorePath decks_folder(const Store *store)
{
    return store->folder[0] ? store_path(store, "decks") : (StorePath){""};
}

StorePath deck_file_path(const Store *store, const char *name)
{
    StorePath path = decks_folder(store);

    SDL_strlcat(path.text, "/", sizeof path.text);
    SDL_strlcat(path.text, name, sizeof path.text);
    return path;
}

/* Any ending will do, since editors add their own. */
static void insert_file(const char *name, double written, void *context)
{
    DeckFiles *files = context;
    int place = files->count;

    (void)written;
    if (name[0] == '.') {
        return;
    }
    while (place > 0 && SDL_strcasecmp(name, files->names[place - 1]) < 0) {
        place--;
    }
    files->has_more |= files->count == MAX_LISTED_DECKS;
    if (place < MAX_LISTED_DECKS) {
        files->count += files->count < MAX_LISTED_DECKS;
        memmove(files->names + place + 1, files->names + place,
                (files->count - 1 - place) * sizeof *files->names);
        SDL_strlcpy(files->names[place], name, FILE_NAME_BYTES);
    }
}

void decks_list(const Store *store, DeckFiles *files)
{
    StorePath folder = decks_folder(store);

    files->count = 0;
    files->has_more = false;
    if (folder.text[0] && platform_make_folder(folder.text)) {
        platform_list_files(folder.text, insert_file, files);
    }
}
