#include "src/store/collection.h"

#include "ui/base/memory.h"

enum { COLLECTION_VERSION = 1, MAX_ID_BYTES = 32 };

static bool has_pair(const Collection *collection, const char *trait, const char *job)
{
    const json_t *jobs = json_object_get(collection->jobs_by_trait, trait);

    for (size_t i = 0; i < json_array_size(jobs); i++) {
        if (SDL_strcasecmp(json_string_value(json_array_get(jobs, i)), job) == 0) {
            return true;
        }
    }
    return false;
}

static int read_jobs(Reader *reader, const char *trait, const json_t *jobs)
{
    size_t count = read_array(reader, jobs, trait, 0, MAX_COLLECTION);

    for (size_t i = 0; i < count; i++) {
        read_string(reader, json_array_get(jobs, i), trait, MAX_ID_BYTES);
    }
    return (int)count;
}

void collection_parse(Reader *reader, const json_t *json, void *into)
{
    json_t *hired = json_object_get(json, "hired");
    const char *trait = NULL;
    json_t *jobs = NULL;
    int size = 0;

    read_version(reader, json, COLLECTION_VERSION, REQUIRED);
    if (read_object(reader, json, "version, hired") && !json_is_object(hired)) {
        reader_fail(reader, "\"hired\" must be an object that lists jobs by trait");
    }
    json_object_foreach(hired, trait, jobs)
    {
        size += read_jobs(reader, trait, jobs);
    }
    if (size > MAX_COLLECTION) {
        reader_fail(reader, "it lists more than %d scoundrels", MAX_COLLECTION);
    }
    if (!reader->failed) {
        collection_free(into);
        *(Collection *)into = (Collection){json_incref(hired), size};
    }
}

void collection_save(const Collection *collection, Store *store)
{
    store_write_json(
        store, COLLECTION_FILE,
        json_pack("{si sO}", "version", COLLECTION_VERSION, "hired", collection->jobs_by_trait));
}

void collection_free(Collection *collection)
{
    json_decref(collection->jobs_by_trait);
    *collection = (Collection){0};
}

bool collection_has(const Collection *collection, const Deck *deck, Scoundrel scoundrel)
{
    return has_pair(collection, deck->traits[scoundrel.trait].face.id,
                    deck->jobs[scoundrel.job].face.id);
}

bool collection_add(Collection *collection, const Deck *deck, Scoundrel scoundrel)
{
    const char *trait = deck->traits[scoundrel.trait].face.id;

    if (collection->size >= MAX_COLLECTION || collection_has(collection, deck, scoundrel)) {
        return false;
    }
    if (!collection->jobs_by_trait) {
        collection->jobs_by_trait = or_abort(json_object());
    }
    if (!json_object_get(collection->jobs_by_trait, trait)) {
        json_object_set_new(collection->jobs_by_trait, trait, or_abort(json_array()));
    }
    json_array_append_new(json_object_get(collection->jobs_by_trait, trait),
                          or_abort(json_string(deck->jobs[scoundrel.job].face.id)));
    collection->size++;
    return true;
}

int collection_count(const Collection *collection, const Deck *deck)
{
    int count = 0;

    for (int trait = 0; trait < deck->trait_count; trait++) {
        for (int job = 0; job < deck->job_count; job++) {
            count += collection_has(collection, deck, (Scoundrel){trait, job});
        }
    }
    return count;
}
