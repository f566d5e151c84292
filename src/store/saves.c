#include "src/store/saves.h"

#include "src/platform/platform.h"
#include "src/store/save_files.h"
#include "ui/base/memory.h"

Save *saves_add(SaveList *list, SaveKind kind)
{
    list->saves = or_abort(realloc(list->saves, (list->count + 1) * sizeof(Save)));
    list->saves[list->count] = (Save){.kind = kind};
    return &list->saves[list->count++];
}

void saves_clear(SaveList *list)
{
    for (int i = 0; i < list->count; i++) {
        if (list->saves[i].record) {
            record_free(list->saves[i].record);
            free(list->saves[i].record);
        }
    }
    free(list->saves);
    *list = (SaveList){0};
}

void saves_read(SaveList *list, Store *store)
{
    saves_clear(list);
    list->store = store;
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        StoredFiles found = save_files_list(store, kind);

        for (int i = 0; i < found.count; i++) {
            Save *save = saves_add(list, kind);

            save->file = found.files[i];
            if (kind == SAVE_NAMED) {
                save_file_title(&save->file, save->name);
            }
        }
        free(found.files);
    }
}

int saves_count(const SaveList *list, SaveKind kind)
{
    int count = 0;

    for (int i = 0; i < list->count; i++) {
        count += list->saves[i].kind == kind;
    }
    return count;
}

/* On Windows and macOS, names that differ only in case are usually one file. */
static bool is_one_file(const Store *store, const char *first, const char *second)
{
    return strcmp(first, second) == 0 ||
           (store && SDL_strcasecmp(first, second) == 0 &&
            platform_same_file(store_path(store, first).text, store_path(store, second).text));
}

int saves_find(const SaveList *list, const char *name)
{
    StoredFile file = save_file(SAVE_NAMED, name);

    for (int i = 0; i < list->count; i++) {
        if (is_one_file(list->store, list->saves[i].file.name, file.name)) {
            return i;
        }
    }
    return -1;
}

void save_hold(Save *save, Record *record)
{
    Game game;

    record_replay(record, record->move_count, &game);
    save->record = record;
    save->deck = record->deck;
    save->table = game.table;
    memcpy(save->seats, record->seats, sizeof save->seats);
}

bool save_open(Save *save, const Store *store)
{
    Record record;

    if (!save->record && !save->damage.text[0] &&
        record_load_file(&record, store_path(store, save->file.name).text, &save->damage)) {
        save_hold(save, memcpy(allocate(sizeof record), &record, sizeof record));
    }
    return save->record;
}
