#include "src/store/store.h"

#include <errno.h>

#include "src/platform/platform.h"
#include "ui/base/memory.h"

StorePath store_path(const Store *store, const char *name)
{
    StorePath path;

    snprintf(path.text, sizeof path.text, "%s/%s", store->folder, name);
    return path;
}

bool store_open(Store *store, Error *error)
{
    if (platform_data_folder(store->folder, sizeof store->folder, error)) {
        store->lock = platform_lock(store_path(store, "lock").text, error);
        store->writable = store->lock >= 0;
    }
    return store->writable;
}

void store_wait(Store *store)
{
    StoreWrite *write = &store->write;

    SDL_WaitThread(write->thread, NULL);
    if (write->error.text[0]) {
        store->failure = write->error;
    }
    if (write->failed) {
        *write->failed = write->error.text[0];
    }
    free(write->text);
    SDL_zerop(write);
}

bool store_is_busy(Store *store)
{
    return store->write.thread && !SDL_AtomicGet(&store->write.done);
}

void store_close(Store *store)
{
    store_wait(store);
    if (store->writable) {
        platform_unlock(store->lock);
    }
    SDL_zerop(store);
}

bool store_has(Store *store, const char *name)
{
    store_wait(store);
    return store->folder[0] && platform_exists(store_path(store, name).text);
}

void store_report_damage(Store *store, const char *name, const Error *cause)
{
    store->damage = *cause;
    store_protect(store, name);
}

void store_read(Store *store, const char *name, StoreParser parse, void *into)
{
    StorePath path = store_path(store, name);
    Error error;
    Reader reader = {.origin = path.text, .error = &error};
    json_t *json = store_has(store, name) ? read_json_file(&reader) : NULL;

    if (json) {
        parse(&reader, json, into);
        json_decref(json);
    }
    if (reader.failed) {
        store_report_damage(store, name, &error);
    }
}

static int find_unreadable(const Store *store, const char *name)
{
    for (int i = 0; i < store->unreadable_count; i++) {
        if (strcmp(store->unreadable[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

void store_protect(Store *store, const char *name)
{
    if (find_unreadable(store, name) < 0 && store->unreadable_count < MAX_UNREADABLE) {
        SDL_strlcpy(store->unreadable[store->unreadable_count++], name, STORE_NAME_MAX);
    }
}

static bool move_file(const Store *store, const char *from, const char *to, Error *error)
{
    StorePath source = store_path(store, from);

    return platform_rename(source.text, store_path(store, to).text, source.text, error);
}

/* Renames a protected file to NAME.unreadable-N, with the first N that is free. */
static bool set_aside(Store *store, const char *name, Error *error)
{
    int index = find_unreadable(store, name), number = 0;
    char aside[STORE_NAME_MAX + 24];

    if (index < 0) {
        return true;
    }
    do {
        snprintf(aside, sizeof aside, "%s.unreadable-%d", name, ++number);
    } while (store_has(store, aside));
    if (store_has(store, name) && !move_file(store, name, aside, error)) {
        return false;
    }
    memmove(store->unreadable[index], store->unreadable[--store->unreadable_count], STORE_NAME_MAX);
    return true;
}

static bool may_change(Store *store, Error *error)
{
    store_wait(store);
    return store->writable ||
           error_with_gist(error, GIST_FORBIDDEN, "the data folder cannot be changed");
}

static int write_file(void *data)
{
    StoreWrite *write = data;

    platform_write_atomically(write->path.text, write->text, &write->error);
    SDL_AtomicSet(&write->done, 1);
    return 0;
}

void store_write_watched(Store *store, const char *name, char *text, bool *failed)
{
    store_wait(store);
    if (!text || !store->writable || !set_aside(store, name, &store->failure)) {
        if (failed) {
            *failed = true;
        }
        free(text);
        return;
    }
    store->write.path = store_path(store, name);
    store->write.text = text;
    store->write.failed = failed;
    store->write.thread = SDL_CreateThread(write_file, "store", &store->write);
    if (!store->write.thread) {
        write_file(&store->write);
    }
}

void store_write(Store *store, const char *name, char *text)
{
    store_write_watched(store, name, text, NULL);
}

bool store_write_now(Store *store, const char *name, char *text, Error *error)
{
    bool written = may_change(store, error) && set_aside(store, name, error) &&
                   platform_write_atomically(store_path(store, name).text, text, error);

    free(text);
    return written;
}

/* Only the new text needs room on the disk, and it is written first. The rest is renaming: each
 * file moves one along the chain, the last first, and all move back if one cannot. */
bool store_write_keeping(Store *store, const char *name, char *text, const char *backup,
                         Error *error)
{
    const char *const chain[] = {"incoming", name, backup, "outgoing"};

    if (!store_write_now(store, chain[0], text, error) || !set_aside(store, backup, error)) {
        return false;
    }
    int last = store_has(store, backup) ? 2 : 1, next = last;

    while (next >= 0 && move_file(store, chain[next], chain[next + 1], error)) {
        next--;
    }
    bool written = next < 0, restored = true;

    for (int moved = next + 1; !written && restored && moved <= last; moved++) {
        restored = move_file(store, chain[moved + 1], chain[moved], &(Error){0});
    }
    remove(store_path(store, written ? chain[3] : chain[0]).text);
    return written;
}

void store_write_json(Store *store, const char *name, json_t *json)
{
    store_write(store, name, json_dumps(json, JSON_INDENT(2)));
    json_decref(json);
}

typedef struct {
    const char *prefix;
    StoredFiles found;
} Search;

static void consider_file(const char *name, double written, void *context)
{
    Search *search = context;
    StoredFiles *found = &search->found;
    const char *extension = strrchr(name, '.');

    if (strncmp(name, search->prefix, strlen(search->prefix)) == 0 && extension &&
        strcmp(extension, ".json") == 0 && strlen(name) < STORE_NAME_MAX) {
        found->files = or_abort(realloc(found->files, (found->count + 1) * sizeof *found->files));
        found->files[found->count].written = written;
        SDL_strlcpy(found->files[found->count++].name, name, STORE_NAME_MAX);
    }
}

static int newest_first(const void *first, const void *second)
{
    const StoredFile *a = first, *b = second;
    int order = (a->written < b->written) - (a->written > b->written);

    return order ? order : strcmp(a->name, b->name);
}

StoredFiles store_list(Store *store, const char *prefix)
{
    Search search = {.prefix = prefix};

    store_wait(store);
    if (store->folder[0]) {
        platform_list_files(store->folder, consider_file, &search);
    }
    if (search.found.files) {
        qsort(search.found.files, search.found.count, sizeof(StoredFile), newest_first);
    }
    return search.found;
}

bool store_delete(Store *store, const char *name, Error *error)
{
    return may_change(store, error) && (remove(store_path(store, name).text) == 0 ||
                                        errno == ENOENT || error_from_errno(error, name));
}

static bool take(Error *kept, Error *error)
{
    *error = *kept;
    kept->text[0] = '\0';
    return error->text[0];
}

bool store_take_damage(Store *store, Error *error)
{
    return take(&store->damage, error);
}

bool store_take_failure(Store *store, Error *error)
{
    if (SDL_AtomicGet(&store->write.done)) {
        store_wait(store);
    }
    return take(&store->failure, error);
}
