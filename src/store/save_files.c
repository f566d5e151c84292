#include "src/store/save_files.h"

#include "engine/base/text.h"
#include "src/store/game_id.h"
#include "ui/base/memory.h"

#define EXTENSION ".json"

enum { HISTORY_VERSION = 1 };

static const char *const PREFIXES[SAVE_KIND_COUNT] = {AUTOSAVE, "save-", "finished-"};

/* Any other byte is written as %XX, so no name can reach another folder or upset a file system. */
static bool is_plain(unsigned char byte)
{
    return byte < 0x80 && (SDL_isalnum(byte) || strchr(" -_,()", byte));
}

StoredFile save_file(SaveKind kind, const char *name)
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

void save_file_title(const StoredFile *file, char title[MAX_NAME_BYTES])
{
    const char *at = file->name + strlen(PREFIXES[SAVE_NAMED]), *end = strrchr(at, '.');

    memset(title, 0, MAX_NAME_BYTES);
    for (int i = 0; at < end && i < MAX_NAME_BYTES - 1; i++) {
        unsigned char byte = *at++;

        if (byte == '%' && SDL_isxdigit(at[0]) && SDL_isxdigit(at[1])) {
            byte = strtol((char[]){at[0], at[1], '\0'}, NULL, 16);
            at += 2;
        }
        title[i] = (char)byte;
    }
    mend_line(title); /* somebody else may have named the file */
}

void history_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *files = json_object_get(json, "finished");
    History read = {0};

    read_version(reader, json, HISTORY_VERSION, REQUIRED);
    read.count = (int)read_array(reader, files, "finished", 0, FINISHED_KEPT);
    for (int i = 0; i < read.count; i++) {
        read_string_into(reader, json_array_get(files, i), "finished", read.files[i],
                         STORE_NAME_MAX);
    }
    if (!reader->failed) {
        *(History *)into = read;
    }
}

static void move_to_front(StoredFiles *found, const char *name)
{
    for (int i = 0; i < found->count; i++) {
        if (strcmp(found->files[i].name, name) == 0) {
            StoredFile file = found->files[i];

            memmove(found->files + 1, found->files, i * sizeof file);
            found->files[0] = file;
        }
    }
}

/* Games that the history does not list come after those that it does, by their files' times. */
StoredFiles save_files_list(Store *store, SaveKind kind)
{
    StoredFiles found = store_list(store, PREFIXES[kind]);
    History history = {0};

    if (kind == SAVE_FINISHED) {
        store_read(store, HISTORY_FILE, history_parse, &history);
    }
    for (int i = history.count - 1; i >= 0; i--) {
        move_to_front(&found, history.files[i]);
    }
    return found;
}

static bool is_sound(const Store *store, const StoredFile *file)
{
    Record record;
    bool sound = record_load_file(&record, store_path(store, file->name).text, &(Error){0});

    if (sound) {
        record_free(&record);
    }
    return sound;
}

void save_file_spare_if_damaged(Store *store, const StoredFile *file)
{
    if (store_has(store, file->name) && !is_sound(store, file)) {
        store_protect(store, file->name);
    }
}

static bool write_game(Store *store, const Record *record, const StoredFile *file, Error *error)
{
    save_file_spare_if_damaged(store, file);
    return store_write_now(store, file->name, or_abort(record_to_text(record)), error);
}

bool save_named(Store *store, const Record *record, const char *name, Error *error)
{
    StoredFile file = save_file(SAVE_NAMED, name);

    return write_game(store, record, &file, error);
}

static bool write_history(Store *store, const StoredFiles *found, Error *error)
{
    json_t *files = json_array();

    for (int i = 0; i < at_most(FINISHED_KEPT, found->count); i++) {
        json_array_append_new(files, json_string(found->files[i].name));
    }
    json_t *json = json_pack("{si so}", "version", HISTORY_VERSION, "finished", files);
    char *text = or_abort(json_dumps(json, JSON_INDENT(2)));

    json_decref(json);
    return store_write_now(store, HISTORY_FILE, text, error);
}

bool save_finished(Store *store, const Record *record, Error *error)
{
    StoredFile file = save_file(SAVE_FINISHED, game_id(record).text);

    if (!write_game(store, record, &file, error)) {
        return false;
    }
    StoredFiles found = save_files_list(store, SAVE_FINISHED);

    move_to_front(&found, file.name);
    bool written = write_history(store, &found, error);

    for (int i = FINISHED_KEPT; written && i < found.count; i++) {
        if (is_sound(store, &found.files[i])) {
            store_delete(store, found.files[i].name, &(Error){0}); /* one too many does no harm */
        }
    }
    free(found.files);
    return written;
}
