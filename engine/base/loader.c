/* Jansson does the parsing. This adds limits, forgiveness of case and byte-order marks, and plain
 * words for common slips. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/base/reader.h"
#include "engine/base/text.h"

static json_t *copy_value(Reader *reader, const json_t *json, int depth);

static json_t *copy_object(Reader *reader, const json_t *json, int depth)
{
    json_t *copy = json_object();
    const char *key;
    json_t *value;

    json_object_foreach((json_t *)json, key, value)
    {
        char lower[MAX_KEY_BYTES];

        snprintf(lower, sizeof lower, "%s", key);
        trim_broken_character(lower);
        lower_ascii(lower);
        if (json_object_get(copy, lower)) {
            reader_fail(reader, "\"%s\" is given twice", lower);
        }
        json_object_set_new(copy, lower, copy_value(reader, value, depth + 1));
    }
    return copy;
}

static json_t *copy_value(Reader *reader, const json_t *json, int depth)
{
    if (depth > MAX_JSON_DEPTH) {
        reader_fail(reader, "nested more than %d deep", MAX_JSON_DEPTH);
        return json_null();
    }
    if (json_is_object(json)) {
        return copy_object(reader, json, depth);
    }
    if (!json_is_array(json)) {
        return json_deep_copy(json);
    }
    json_t *copy = json_array();

    for (size_t i = 0; i < json_array_size(json); i++) {
        json_array_append_new(copy, copy_value(reader, json_array_get(json, i), depth + 1));
    }
    return copy;
}

json_t *read_json_copy(Reader *reader, const json_t *json)
{
    json_t *copy = copy_value(reader, json, 1);

    if (!copy) {
        reader_fail(reader, "there is nothing to read");
    } else if (reader->failed) {
        json_decref(copy);
        return NULL;
    }
    return copy;
}

static bool starts_with(const char *text, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

/* Whether the last two characters, blanks aside, are a comma and a closing bracket. */
static bool ends_with_spare_comma(const char *text, size_t length)
{
    if (length == 0 || (text[length - 1] != '}' && text[length - 1] != ']')) {
        return false;
    }
    while (--length > 0 && is_blank(text[length - 1])) {
    }
    return length > 0 && text[length - 1] == ',';
}

/* Plain words for the slips that people make, given the text as far as Jansson got. */
static const char *syntax_cause(const json_error_t *problem, const char *text, size_t length)
{
    enum json_error_code code = json_error_code(problem);
    const char *near = strstr(problem->text, " near '");
    const char *token = near ? near + strlen(" near '") : "";

    if (code == json_error_invalid_utf8) {
        return "this is not UTF-8; save it as UTF-8";
    }
    if (code == json_error_null_character) {
        return "text cannot hold \\u0000";
    }
    if (code != json_error_invalid_syntax) {
        return length == 0 ? "the text is empty" : problem->text;
    }
    if (starts_with(problem->text, strlen(problem->text), "invalid escape")) {
        return "a backslash in text must be written twice";
    }
    if (ends_with_spare_comma(text, length)) {
        return "remove the comma before the closing bracket";
    }
    if (*token == '/' || *token == '#') {
        return "JSON cannot have comments";
    }
    if (*token == '\'' || *token & 0x80) {
        return "words go in straight double quotes (\"), and commas and colons must be ASCII";
    }
    return problem->text;
}

json_t *read_json_text(Reader *reader, const char *text, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skipped = starts_with(text, length, byte_order_mark) ? strlen(byte_order_mark) : 0;
    json_error_t problem;

    if (length > MAX_JSON_BYTES) {
        reader_fail(reader, "larger than %d MB", MAX_JSON_BYTES >> 20);
        return NULL;
    }
    if (starts_with(text, length, "\xFF\xFE") || starts_with(text, length, "\xFE\xFF")) {
        reader_fail(reader, "this is UTF-16; save it as UTF-8");
        return NULL;
    }
    json_t *parsed = json_loadb(text + skipped, length - skipped, JSON_REJECT_DUPLICATES, &problem);

    if (!parsed) {
        size_t read = at_most((int)(length - skipped), at_least(0, problem.position));

        reader_fail(reader, "line %d: %s", at_least(1, problem.line),
                    syntax_cause(&problem, text + skipped, read));
        return NULL;
    }
    json_t *json = reader->keeps_case ? json_incref(parsed) : read_json_copy(reader, parsed);

    json_decref(parsed);
    return json;
}

static void fail_to_read(Reader *reader)
{
    reader->failed = true;
    error_from_errno(reader->error, reader->origin);
}

/* Windows calls opening one a matter of permission. */
static bool is_folder(const char *path)
{
    struct stat status;

    return errno == EACCES && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

json_t *read_json_file(Reader *reader)
{
    FILE *file = fopen(reader->origin, "rb");

    if (!file) {
        errno = is_folder(reader->origin) ? EISDIR : errno;
        fail_to_read(reader);
        return NULL;
    }
    char *text = malloc(MAX_JSON_BYTES + 1);
    size_t length = text ? fread(text, 1, MAX_JSON_BYTES + 1, file) : 0;
    json_t *json = NULL;

    if (!text || ferror(file)) {
        fail_to_read(reader);
    } else {
        json = read_json_text(reader, text, length);
    }
    free(text);
    fclose(file);
    return json;
}
