#include "src/store/album.h"

#include "ui/memory.h"

enum { ALBUM_VERSION = 1, MAX_ID_BYTES = 32 };

static bool has_pair(const Album *album, const char *trait, const char *job)
{
    const json_t *jobs = json_object_get(album->jobs_by_trait, trait);

    for (size_t i = 0; i < json_array_size(jobs); i++) {
        if (SDL_strcasecmp(json_string_value(json_array_get(jobs, i)), job) == 0) {
            return true;
        }
    }
    return false;
}

static int read_jobs(Reader *reader, const char *trait, const json_t *jobs)
{
    size_t count = read_array(reader, jobs, trait, 0, MAX_ALBUM);

    for (size_t i = 0; i < count; i++) {
        read_string(reader, json_array_get(jobs, i), trait, MAX_ID_BYTES);
    }
    return (int)count;
}

void album_parse(Reader *reader, const json_t *json, void *into)
{
    json_t *hired = json_object_get(json, "hired");
    const char *trait = NULL;
    json_t *jobs = NULL;
    int size = 0;

    read_version(reader, json, ALBUM_VERSION, REQUIRED);
    if (read_object(reader, json, "version, hired") && !json_is_object(hired)) {
        reader_fail(reader, "\"hired\" must be an object that lists jobs by trait");
    }
    json_object_foreach(hired, trait, jobs)
    {
        size += read_jobs(reader, trait, jobs);
    }
    if (size > MAX_ALBUM) {
        reader_fail(reader, "it lists more than %d scoundrels", MAX_ALBUM);
    }
    if (!reader->failed) {
        album_free(into);
        *(Album *)into = (Album){json_incref(hired), size};
    }
}

void album_save(const Album *album, Store *store)
{
    store_write_json(store, ALBUM_FILE,
                     json_pack("{si sO}", "version", ALBUM_VERSION, "hired", album->jobs_by_trait));
}

void album_free(Album *album)
{
    json_decref(album->jobs_by_trait);
    *album = (Album){0};
}

bool album_has(const Album *album, const Deck *deck, Scoundrel scoundrel)
{
    return has_pair(album, deck->traits[scoundrel.trait].face.id,
                    deck->jobs[scoundrel.job].face.id);
}

bool album_add(Album *album, const Deck *deck, Scoundrel scoundrel)
{
    const char *trait = deck->traits[scoundrel.trait].face.id;

    if (album->size >= MAX_ALBUM || album_has(album, deck, scoundrel)) {
        return false;
    }
    if (!album->jobs_by_trait) {
        album->jobs_by_trait = needed(json_object());
    }
    if (!json_object_get(album->jobs_by_trait, trait)) {
        json_object_set_new(album->jobs_by_trait, trait, needed(json_array()));
    }
    json_array_append_new(json_object_get(album->jobs_by_trait, trait),
                          needed(json_string(deck->jobs[scoundrel.job].face.id)));
    album->size++;
    return true;
}

int album_count(const Album *album, const Deck *deck)
{
    int count = 0;

    for (int trait = 0; trait < deck->trait_count; trait++) {
        for (int job = 0; job < deck->job_count; job++) {
            count += album_has(album, deck, (Scoundrel){trait, job});
        }
    }
    return count;
}
