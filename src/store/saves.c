#include "src/store/saves.h"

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

int saves_find(const SaveList *list, const char *name)
{
    StoredFile file = save_file(SAVE_NAMED, name);

    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->saves[i].file.name, file.name) == 0) {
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
