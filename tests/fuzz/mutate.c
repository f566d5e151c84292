#include "tests/fuzz/mutate.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STRING = 400, MOST_COPIES = 70 };

/* A value, and where it lies in its object or array. */
typedef struct {
    json_t *parent, *value;
    const char *key; /* NULL in an array */
    size_t index;
} Place;

static Place any_child(json_t *parent, Rng *rng)
{
    size_t index = rng_below(rng, (int)(json_array_size(parent) + json_object_size(parent)));
    void *entry = json_object_iter(parent);

    for (size_t i = 0; entry && i < index; i++) {
        entry = json_object_iter_next(parent, entry);
    }
    return (Place){parent, entry ? json_object_iter_value(entry) : json_array_get(parent, index),
                   json_object_iter_key(entry), index};
}

/* Usually a leaf. Its value is NULL if the root is empty. */
static Place any_place(json_t *root, Rng *rng)
{
    Place place = any_child(root, rng);

    while (json_array_size(place.value) + json_object_size(place.value) > 0 && rng_below(rng, 6)) {
        place = any_child(place.value, rng);
    }
    return place;
}

/* Another place under the same key, if one turns up, since its value is likely to fit. */
static Place similar_place(json_t *root, Place like, Rng *rng)
{
    Place place = any_place(root, rng);

    for (int i = 0; i < 200 && like.key && !(place.key && strcmp(place.key, like.key) == 0); i++) {
        place = any_place(root, rng);
    }
    return place;
}

static json_t *odd_value(Rng *rng)
{
    static const char *const values[] = {
        "-1",   "127",         "128",        "255",        "256",     "65536",
        "null", "-2147483648", "2147483647", "4294967297", "1e300",   "0.5",
        "true", "false",       "[]",         "{}",         "\"\"",    "9223372036854775807",
        "99",   "\"{1}{9}{\"", "\"%s%n\"",   "\"../x\"",   "\"\\n\"", "[[[[[[[[[[[1]]]]]]]]]]]",
    };

    return json_loads(values[rng_below(rng, sizeof values / sizeof *values)], JSON_DECODE_ANY,
                      NULL);
}

/* Of three-byte characters after up to two others, so that any limit may cut one in half. */
static json_t *long_string(Rng *rng)
{
    char text[3 + 3 * LONGEST_STRING] = "ab";
    size_t length = rng_below(rng, 3);

    for (int left = rng_below(rng, rng_below(rng, LONGEST_STRING)); left > 0; left--) {
        memcpy(text + length, "狂", sizeof "狂");
        length += 3;
    }
    return json_stringn(text, length);
}

static void replace(Place place, json_t *value)
{
    if (place.key) {
        json_object_set_new(place.parent, place.key, value);
    } else {
        json_array_set_new(place.parent, place.index, value);
    }
}

/* Adds a field from elsewhere to an object, or repeats an item of an array. */
static void add_beside(json_t *root, Place place, Rng *rng)
{
    Place other = any_place(root, rng);

    if (place.key && other.key) {
        json_object_set_new(place.parent, other.key, json_deep_copy(other.value));
    }
    for (int left = rng_below(rng, 2) ? 1 : rng_below(rng, MOST_COPIES); left > 0; left--) {
        json_array_insert_new(place.parent, place.index, json_deep_copy(place.value));
    }
}

static void change(json_t *root, Place place, Rng *rng)
{
    switch (rng_below(rng, 8)) {
    case 0:
        replace(place, odd_value(rng));
        break;
    case 1:
        replace(place, long_string(rng));
        break;
    case 2:
        replace(place,
                json_integer(json_integer_value(place.value) % 256 + rng_below(rng, 13) - 4));
        break;
    case 3:
        add_beside(root, place, rng);
        break;
    case 4:
        if (json_array_remove(place.parent, place.index) != 0) {
            json_object_del(place.parent, place.key);
        }
        break;
    default:
        replace(place, json_deep_copy(similar_place(root, place, rng).value));
    }
}

size_t mutate_json(char *text, size_t length, size_t room, Rng *rng)
{
    json_t *root = json_loadb(text, length, 0, NULL);
    Place place = any_place(root, rng);
    char *changed = NULL;

    if (place.value) {
        change(root, place, rng);
        changed = json_dumps(root, JSON_COMPACT);
    }
    length = changed && strlen(changed) <= room ? strlen(changed) : 0;
    if (length > 0) {
        memcpy(text, changed, length);
    }
    free(changed);
    json_decref(root);
    return length;
}
