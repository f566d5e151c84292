/* Reads JSON that a person may have written, and says where and why it is wrong. */
#ifndef ENGINE_BASE_READER_H
#define ENGINE_BASE_READER_H

#include <jansson.h>

#include "engine/base/bits.h"
#include "engine/base/error.h"

enum { MAX_JSON_BYTES = 4 << 20, MAX_JSON_DEPTH = 10, MAX_KEY_BYTES = 64 };

/* The first mistake is kept and later ones are ignored, so a caller can read many fields and
 * look at `failed` once. */
typedef struct {
    const char *origin; /* the file's name; NULL if there is none */
    char place[96];     /* the card or section being read; may be empty */
    Error *error;
    bool failed;
    bool keeps_case; /* of the keys in a file or a text */
} Reader;

/* As a fallback, it means that the field must be there. */
enum { REQUIRED = INT32_MIN };

/* In loader.c. Each returns a new reference, with every key in lower case, or NULL on failure. */
json_t *read_json_file(Reader *reader);
json_t *read_json_text(Reader *reader, const char *text, size_t length);
json_t *read_json_copy(Reader *reader, const json_t *json);

void reader_enter(Reader *reader, const char *format, ...) PRINTF_LIKE;
void reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE;

/* Fails unless `json` is an object with no keys but those listed, such as "id, name, cost". */
bool read_object(Reader *reader, const json_t *json, const char *keys);

/* Each takes the field's value, which is NULL if it is absent, and its name for messages. After a
 * mistake, each returns something harmless. */
int read_int(Reader *reader, const json_t *json, const char *name, int min, int max, int fallback);
bool read_bool(Reader *reader, const json_t *json, const char *name);
const char *read_string(Reader *reader, const json_t *json, const char *name, size_t max_bytes);
size_t read_array(Reader *reader, const json_t *json, const char *name, size_t min, size_t max);

/* read_string(), into `size` bytes that have room for the text's end. */
void read_string_into(Reader *reader, const json_t *json, const char *name, char *text,
                      size_t size);

/* The length of a list that may be left out. */
int read_list(Reader *reader, const json_t *json, const char *name, int most);

/* A seed is written as text, because many JSON readers round a 64-bit number. */
enum { SEED_DIGITS = 20 };
uint64_t read_quoted_seed(Reader *reader, const json_t *json);

/* The index, below `count`, of the keyword that the value spells in any letter case. */
int read_keyword(Reader *reader, const json_t *json, const char *name, const char *(*keyword)(int),
                 int count, int fallback);

/* Fails if the object's "version" is above `latest`. */
int read_version(Reader *reader, const json_t *json, int latest, int fallback);

#endif
