#include "src/store/shelf.h"

#include "engine/base/text.h"
#include "ui/base/memory.h"

#define EXTENSION ".json"
#define PREVIOUS "previous"

static const char *const PREFIXES[SAVE_KIND_COUNT] = {AUTOSAVE, "save-", "finished-"};

/* Any other byte is written as %XX, so no name can reach another folder or upset a file system. */
static bool is_plain(unsigned char byte)
{
    return byte < 0x80 && (SDL_isalnum(byte) || strchr(" -_,()", byte));
}

static StoredFile file_for(SaveKind kind, const char *name)
{
    StoredFile file = {0};
    size_t used = SDL_strlcpy(file.name, PREFIXES[kind], sizeof file.name);

    for (int i = 0; name[i] && i < MAX_NAME_BYTES - 1; i++) {
        unsigned char byte = name[i];
        used += snprintf(file.name + used, sizeof file.name - used,
                         is_plain(byte) ? "%c" : "%%%02X", byte);
    }
    SDL_strlcat(file.name, EXTENSION, sizeof file.name);
    return file;
}

/* Somebody else may have named the file, so the result is made fit to be drawn. */
static void read_name(Save *save)
{
    const char *at = save->file.name + strlen(PREFIXES[SAVE_NAMED]), *end = strrchr(at, '.');

    for (int i = 0; at < end && i < MAX_NAME_BYTES - 1; i++) {
        unsigned char byte = *at++;
        if (byte == '%' && SDL_isxdigit(at[0]) && SDL_isxdigit(at[1])) {
            byte = strtol((char[]){at[0], at[1], '\0'}, NULL, 16);
            at += 2;
        }
        save->name[i] = (char)byte;
    }
    mend_line(save->name);
}

Save *shelf_add(Shelf *shelf, SaveKind kind)
{
    shelf->saves = or_abort(realloc(shelf->saves, (shelf->count + 1) * sizeof(Save)));
    shelf->saves[shelf->count] = (Save){.kind = kind};
    return &shelf->saves[shelf->count++];
}

void shelf_clear(Shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        session_close(shelf->saves[i].session);
    }
    free(shelf->saves);
    *shelf = (Shelf){0};
}

void shelf_read(Shelf *shelf, Store *store)
{
    shelf_clear(shelf);
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        StoredFiles found = store_list(store, PREFIXES[kind]);
        for (int i = 0; i < found.count; i++) {
            Save *save = shelf_add(shelf, kind);
            save->file = found.files[i];
            if (kind == SAVE_NAMED) {
                read_name(save);
            }
        }
        free(found.files);
    }
}

int shelf_count(const Shelf *shelf, SaveKind kind)
{
    int count = 0;

    for (int i = 0; i < shelf->count; i++) {
        count += shelf->saves[i].kind == kind;
    }
    return count;
}

int shelf_find(const Shelf *shelf, const char *name)
{
    StoredFile file = file_for(SAVE_NAMED, name);

    for (int i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->saves[i].file.name, file.name) == 0) {
            return i;
        }
    }
    return -1;
}

Session *save_open(Save *save, const Store *store)
{
    if (!save->session && !save->damage.text[0]) {
        save->session = session_load(store_path(store, save->file.name).text, &save->damage);
    }
    return save->session;
}

static bool is_sound(const Store *store, StoredFile file)
{
    Save save = {.file = file};
    bool sound = save_open(&save, store);

    session_close(save.session);
    return sound;
}

static void write_game(Store *store, const Session *session, StoredFile file)
{
    if (store_has(store, file.name) && !is_sound(store, file)) {
        store_protect(store, file.name);
    }
    store_write(store, file.name, session_to_text(session));
}

bool shelf_save(Store *store, const Session *session, const char *name, Error *error)
{
    StoredFile file = file_for(SAVE_NAMED, name);

    write_game(store, session, file);
    bool arrived = store_has(store, file.name);

    return !store_take_failure(store, error) &&
           ((arrived && store->writable) ||
            error_with_gist(error, GIST_FORBIDDEN, "the data folder cannot be changed"));
}

bool shelf_has_previous(Store *store)
{
    return store_has(store, file_for(SAVE_NAMED, PREVIOUS).name);
}

void shelf_keep_previous(Store *store, const Session *session)
{
    write_game(store, session, file_for(SAVE_NAMED, PREVIOUS));
}

void shelf_keep_finished(Store *store, const Session *session, const char *id)
{
    StoredFile file = file_for(SAVE_FINISHED, id);
    Error ignored; /* a game too many does no harm */

    write_game(store, session, file);
    StoredFiles found = store_list(store, PREFIXES[SAVE_FINISHED]);
    for (int i = FINISHED_KEPT; i < found.count; i++) {
        if (strcmp(found.files[i].name, file.name) != 0 && is_sound(store, found.files[i])) {
            store_delete(store, found.files[i].name, &ignored);
        }
    }
    free(found.files);
}
