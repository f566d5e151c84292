#include "src/store/progress_file.h"

#include "ui/base/memory.h"

enum { PROGRESS_VERSION = 1 };

void progress_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *players = json_object_get(json, "players");
    ProgressFile *read = allocate(sizeof *read);

    read_version(reader, json, PROGRESS_VERSION, REQUIRED);
    read->count = (int)read_array(reader, players, "players", 1, MAX_PROFILES);
    read->playing =
        read_int(reader, json_object_get(json, "playing"), "playing", 0, read->count - 1, 0);
    counted_games_read(reader, json, "credited", &read->credited);
    for (int i = 0; i < read->count; i++) {
        reader_enter(reader, "player %d", i + 1);
        profile_read(reader, json_array_get(players, i), &read->profiles[i]);
        if (i > 0 && !read->profiles[i].name[0]) {
            reader_fail(reader, "only the first player can be without a name");
        }
    }
    if (reader->failed) {
        progress_free(read);
    } else {
        progress_free(into);
        *(ProgressFile *)into = *read;
    }
    free(read);
}

char *progress_to_text(const ProgressFile *file, Error *error)
{
    json_t *players = json_array();

    for (int i = 0; i < file->count; i++) {
        json_array_append_new(players, profile_to_json(&file->profiles[i]));
    }
    json_t *json =
        json_pack("{si si so so}", "version", PROGRESS_VERSION, "playing", file->playing, "players",
                  players, "credited", counted_games_to_json(&file->credited));
    char *text = or_abort(json_dumps(json, JSON_INDENT(1)));

    json_decref(json);
    if (strlen(text) > MAX_JSON_BYTES) {
        error_set(error, PROGRESS_FILE ": it would be larger than %d MB", MAX_JSON_BYTES >> 20);
        free(text);
        return NULL;
    }
    return text;
}

void progress_free(ProgressFile *file)
{
    for (int i = 0; i < file->count; i++) {
        profile_free(&file->profiles[i]);
    }
}
