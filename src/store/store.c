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

static void finish_write(Store *store)
{
    StoreWrite *write = &store->write;

    SDL_WaitThread(write->thread, NULL);
    if (write->error.text[0]) {
        store->failure = write->error;
    }
    free(write->text);
    SDL_zerop(write);
}

void store_close(Store *store)
{
    finish_write(store);
    if (store->writable) {
        platform_unlock(store->lock);
    }
    SDL_zerop(store);
}

bool store_has(Store *store, const char *name)
{
    finish_write(store);
    return store->folder[0] && platform_exists(store_path(store, name).text);
}

bool store_read(Store *store, const char *name, StoreParser parse, void *into, Error *error)
{
    StorePath path = store_path(store, name);
    Reader reader = {.origin = path.text, .error = error};
    json_t *json = store_has(store, name) ? read_json_file(&reader) : NULL;

    if (json) {
        parse(&reader, json, into);
        json_decref(json);
    }
    if (reader.failed) {
        store_protect(store, name);
    }
    return !reader.failed;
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

/* Renames a protected file to NAME.unreadable-N, with the first N that is free. */
static bool set_aside(Store *store, const char *name)
{
    int index = find_unreadable(store, name), number = 0;
    char aside[STORE_NAME_MAX + 24];

    if (index < 0) {
        return true;
    }
    do {
        snprintf(aside, sizeof aside, "%s.unreadable-%d", name, ++number);
    } while (store_has(store, aside));
    if (rename(store_path(store, name).text, store_path(store, aside).text) != 0 &&
        errno != ENOENT) {
        return error_from_errno(&store->failure, name);
    }
    memmove(store->unreadable[index], store->unreadable[--store->unreadable_count], STORE_NAME_MAX);
    return true;
}

static int write_file(void *data)
{
    StoreWrite *write = data;

    platform_write_atomically(write->path.text, write->text, &write->error);
    SDL_AtomicSet(&write->done, 1);
    return 0;
}

void store_write(Store *store, const char *name, char *text)
{
    finish_write(store);
    if (!text || !store->writable || !set_aside(store, name)) {
        free(text);
        return;
    }
    store->write.path = store_path(store, name);
    store->write.text = text;
    store->write.thread = SDL_CreateThread(write_file, "store", &store->write);
    if (!store->write.thread) {
        write_file(&store->write);
    }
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

    finish_write(store);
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
    finish_write(store);
    if (!store->writable) {
        return error_with_gist(error, GIST_FORBIDDEN, "the data folder cannot be changed");
    }
    return remove(store_path(store, name).text) == 0 || errno == ENOENT ||
           error_from_errno(error, name);
}

bool store_take_failure(Store *store, Error *error)
{
    if (SDL_AtomicGet(&store->write.done)) {
        finish_write(store);
    }
    *error = store->failure;
    store->failure.text[0] = '\0';
    return error->text[0];
}
