#include "engine/rivals/rival.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/reader.h"

extern const unsigned char standard_rivals[];
extern const size_t standard_rivals_size;

enum { MOST_LEANING = 20, ALWAYS = 100 };

static void read_id(Reader *reader, const json_t *json, const char *key,
                    char id[MAX_RIVAL_ID_BYTES])
{
    read_string_into(reader, json_object_get(json, key), key, id, MAX_RIVAL_ID_BYTES);
}

static float read_leaning(Reader *reader, const json_t *json, const char *key)
{
    const json_t *value = json_object_get(json, key);

    if (value && (!json_is_number(value) || fabs(json_number_value(value)) > MOST_LEANING)) {
        reader_fail(reader, "\"%s\" must be a number from -%d to %d", key, MOST_LEANING,
                    MOST_LEANING);
        return 0;
    }
    return (float)json_number_value(value);
}

static Manner read_manner(Reader *reader, const json_t *json)
{
    static const char *const slot_keys[LAST_SLOT + 1] = {"", "a", "2", "3", "4", "5", "6"};
    const json_t *slots = json_object_get(json, "slots");
    Manner manner = {0};

    read_object(reader, json, "daring, suspicion, candour, spending, credulity, slots");
    manner.daring = read_leaning(reader, json, "daring");
    manner.suspicion = read_leaning(reader, json, "suspicion");
    manner.candour = read_leaning(reader, json, "candour");
    manner.spending = read_leaning(reader, json, "spending");
    manner.credulity = read_leaning(reader, json, "credulity");
    if (slots && read_object(reader, slots, "a, 2, 3, 4, 5, 6")) {
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            manner.slots[slot] = read_leaning(reader, slots, slot_keys[slot]);
        }
    }
    return manner;
}

static TellRates read_rates(Reader *reader, const json_t *json)
{
    TellRates rates;

    rates.bluff = read_int(reader, json_object_get(json, "bluff"), "bluff", 0, ALWAYS, REQUIRED);
    rates.honest = read_int(reader, json_object_get(json, "honest"), "honest", 0, ALWAYS, REQUIRED);
    return rates;
}

static void read_tell(Reader *reader, const json_t *json, Tell *tell)
{
    const json_t *last_day = json_object_get(json, "last_day");

    read_object(reader, json, "gesture, bluff, honest, last_day");
    read_id(reader, json, "gesture", tell->gesture);
    tell->rates = tell->last_day = read_rates(reader, json);
    if (last_day && read_object(reader, last_day, "bluff, honest")) {
        tell->last_day = read_rates(reader, last_day);
    }
}

static void read_rival(Reader *reader, const json_t *json, Rival *rival)
{
    *rival = (Rival){0};
    read_object(reader, json, "id, trait, job, level, manner, tell");
    read_id(reader, json, "id", rival->id);
    read_id(reader, json, "trait", rival->trait);
    read_id(reader, json, "job", rival->job);
    rival->level = read_keyword(reader, json_object_get(json, "level"), "level", bot_level_name,
                                BOT_LEVEL_COUNT, REQUIRED);
    rival->manner = read_manner(reader, json_object_get(json, "manner"));
    if (json_object_get(json, "tell")) {
        read_tell(reader, json_object_get(json, "tell"), &rival->tell);
    }
}

static const Rival *find(const Rival rivals[], int count, const char *id)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(rivals[i].id, id) == 0) {
            return &rivals[i];
        }
    }
    return NULL;
}

int rivals_from_text(const char *text, size_t length, Rival rivals[MAX_RIVALS], Error *error)
{
    Reader reader = {.origin = "rivals.json", .error = error};
    json_t *json = read_json_text(&reader, text, length);
    const json_t *list = json_object_get(json, "rivals");

    read_object(&reader, json, "rivals");
    int count = (int)read_array(&reader, list, "rivals", 1, MAX_RIVALS);

    for (int i = 0; i < count && !reader.failed; i++) {
        reader_enter(&reader, "rival %d", i + 1);
        read_rival(&reader, json_array_get(list, i), &rivals[i]);
        if (!rivals[i].id[0] || find(rivals, i, rivals[i].id)) {
            reader_fail(&reader, "\"id\" must be a name that no other rival has");
        }
    }
    json_decref(json);
    return reader.failed ? 0 : count;
}

static Rival cast[MAX_RIVALS];
static int cast_size;

static void read_cast(void)
{
    Error error;

    cast_size = rivals_from_text((const char *)standard_rivals, standard_rivals_size, cast, &error);
    if (cast_size == 0) {
        fprintf(stderr, "%s\n", error.text); /* only whoever has just edited the file sees this */
    }
}

int rival_count(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, read_cast);
    return cast_size;
}

const Rival *rival_at(int index)
{
    return index >= 0 && index < rival_count() ? &cast[index] : NULL;
}

const Rival *rival_named(const char *id)
{
    return find(cast, rival_count(), id);
}
