/* Reads fields, with messages that name the file, the place and the cause. */
#include "engine/base/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

void reader_enter(Reader *reader, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(reader->place, sizeof reader->place, format, arguments);
    va_end(arguments);
    trim_broken_character(reader->place);
}

void reader_fail(Reader *reader, const char *format, ...)
{
    Error cause;
    va_list arguments;

    if (reader->failed) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    reader->failed = true;
    error_set(reader->error, "%s%s%s%s%s", reader->origin ? reader->origin : "",
              reader->origin ? ": " : "", reader->place, *reader->place ? ": " : "", cause.text);
    reader->error->gist = GIST_DAMAGED;
}

static bool is_listed(const char *list, const char *key)
{
    while (*list) {
        size_t length = strcspn(list, ",");

        if (length == strlen(key) && strncmp(list, key, length) == 0) {
            return true;
        }
        list += length + strspn(list + length, ", ");
    }
    return false;
}

bool read_object(Reader *reader, const json_t *json, const char *keys)
{
    const char *key;
    json_t *value;

    if (!json_is_object(json)) {
        reader_fail(reader, "expected an object, with keys from: %s", keys);
    }
    json_object_foreach((json_t *)json, key, value)
    {
        if (!is_listed(keys, key)) {
            reader_fail(reader, "unknown key \"%s\" (known keys: %s)", key, keys);
        }
    }
    return !reader->failed;
}

static bool is_present(Reader *reader, const json_t *json, const char *name)
{
    if (!json) {
        reader_fail(reader, "\"%s\" is missing", name);
    }
    return json != NULL;
}

int read_int(Reader *reader, const json_t *json, const char *name, int min, int max, int fallback)
{
    double value = json_number_value(json); /* so that 2.0 will do for 2 */

    if (!json && fallback != REQUIRED) {
        return fallback;
    }
    if (!is_present(reader, json, name) || !json_is_number(json) || value < min || value > max ||
        value != (int)value) {
        reader_fail(reader, "\"%s\" must be a whole number from %d to %d%s", name, min, max,
                    json_is_string(json) ? ", without quotes" : "");
        return min;
    }
    return (int)value;
}

bool read_bool(Reader *reader, const json_t *json, const char *name)
{
    if (json && !json_is_boolean(json)) {
        reader_fail(reader, "\"%s\" must be true or false%s", name,
                    json_is_string(json) ? ", without quotes" : "");
    }
    return json_is_true(json);
}

const char *read_string(Reader *reader, const json_t *json, const char *name, size_t max_bytes)
{
    if (json && (!json_is_string(json) || json_string_length(json) > max_bytes)) {
        reader_fail(reader, "\"%s\" must be text of at most %zu bytes", name, max_bytes);
        return "";
    }
    return json ? json_string_value(json) : "";
}

size_t read_array(Reader *reader, const json_t *json, const char *name, size_t min, size_t max)
{
    size_t size = json_array_size(json);

    if (is_present(reader, json, name) && json_is_array(json) && size >= min && size <= max) {
        return size;
    }
    if (min == max) {
        reader_fail(reader, "\"%s\" must be a list of %zu", name, max);
    } else {
        reader_fail(reader, "\"%s\" must be a list of %zu to %zu", name, min, max);
    }
    return 0;
}

void read_string_into(Reader *reader, const json_t *json, const char *name, char *text, size_t size)
{
    snprintf(text, size, "%s", read_string(reader, json, name, size - 1));
}

int read_list(Reader *reader, const json_t *json, const char *name, int most)
{
    return json ? (int)read_array(reader, json, name, 0, most) : 0;
}

uint64_t read_quoted_seed(Reader *reader, const json_t *json)
{
    uint64_t seed;

    if (!seed_from_text(read_string(reader, json, "seed", SEED_DIGITS), &seed)) {
        reader_fail(reader, "\"seed\" must be a 64-bit whole number in quotes");
    }
    return seed;
}

int read_keyword(Reader *reader, const json_t *json, const char *name, const char *(*keyword)(int),
                 int count, int fallback)
{
    char word[MAX_KEY_BYTES];
    Error known = {0};

    if (!json && fallback != REQUIRED) {
        return fallback;
    }
    is_present(reader, json, name);
    read_string_into(reader, json, name, word, sizeof word);
    lower_ascii(word);
    for (int i = 0; i < count; i++) {
        if (strcmp(word, keyword(i)) == 0) {
            return i;
        }
    }
    for (int i = 0; i < count; i++) {
        size_t used = strlen(known.text);

        snprintf(known.text + used, sizeof known.text - used, "%s%s", i ? ", " : "", keyword(i));
    }
    reader_fail(reader, "\"%s\" cannot be \"%s\" (choose from: %s)", name, word, known.text);
    return 0;
}

int read_version(Reader *reader, const json_t *json, int latest, int fallback)
{
    int version =
        read_int(reader, json_object_get(json, "version"), "version", 1, INT32_MAX, fallback);

    if (version > latest && !reader->failed) {
        reader_fail(reader,
                    "it is from a newer version of the game: the file is version %d, and "
                    "this program reads up to version %d",
                    version, latest);
        reader->error->gist = GIST_NEWER;
    }
    return version;
}
