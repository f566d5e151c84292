#include "engine/trail/trail.h"

#include <stdlib.h>
#include <string.h>

#include "engine/trail/built_in.h"

/* trail.json, by way of embed.c. */
extern const unsigned char standard_trail[];
extern const size_t standard_trail_size;

static const BuiltInStop *find_file(const char *id)
{
    for (const BuiltInStop *file = built_in_stops; file->id; file++) {
        if (strcmp(file->id, id) == 0) {
            return file;
        }
    }
    return NULL;
}

static bool is_heist(Reader *reader, const BuiltInStop *file)
{
    json_t *json = read_json_text(reader, (const char *)file->text, *file->size);
    bool heist = json_is_true(json_object_get(json, "heist"));

    json_decref(json);
    return heist;
}

static void read_act(Reader *reader, const json_t *json, int act, Trail *trail)
{
    size_t count = read_array(reader, json, "an act", 1, MAX_STOPS - trail->count);

    for (size_t i = 0; i < count; i++) {
        const char *id = read_string(reader, json_array_get(json, i), "a stop", MAX_KEY_BYTES);
        const BuiltInStop *file = find_file(id);

        reader_enter(reader, "stop \"%s\"", id);
        if (!file) {
            reader_fail(reader, "no such file is listed in meson.build");
        } else if (trail_find(trail, id) >= 0) {
            reader_fail(reader, "it comes twice");
        } else {
            trail->stops[trail->count++] = (TrailStop){id, act, is_heist(reader, file)};
        }
    }
}

Trail *trail_load(Error *error)
{
    Reader reader = {.origin = "trail.json", .error = error};
    Trail *trail = calloc(1, sizeof *trail);

    if (!trail) {
        error_set(error, "out of memory");
        return NULL;
    }
    trail->json = read_json_text(&reader, (const char *)standard_trail, standard_trail_size);
    const json_t *acts = json_object_get(trail->json, "acts");
    int act_count = (int)read_array(&reader, acts, "acts", 1, MAX_ACTS);

    for (int act = 1; act <= act_count; act++) {
        read_act(&reader, json_array_get(acts, act - 1), act, trail);
    }
    if (reader.failed) {
        trail_free(trail);
        return NULL;
    }
    return trail;
}

void trail_free(Trail *trail)
{
    if (trail) {
        json_decref(trail->json);
        free(trail);
    }
}

int trail_find(const Trail *trail, const char *id)
{
    for (int i = 0; i < trail->count; i++) {
        if (strcmp(trail->stops[i].id, id) == 0) {
            return i;
        }
    }
    return -1;
}

Stop *trail_open_stop(const char *id, Error *error)
{
    const BuiltInStop *file = find_file(id);

    if (!file) {
        error_set(error, "the trail has no stop \"%s\"", id);
        return NULL;
    }
    return stop_load_text((const char *)file->text, *file->size, id, error);
}
