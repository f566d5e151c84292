#include "engine/cards/language.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/folder.h"
#include "engine/base/plural.h"
#include "engine/base/text.h"

enum { CODE_BYTES = 12, MAX_LANGUAGE_NAME_BYTES = 32 };

static const char *const SECTIONS[] = {
    "grammar", "operations", "rewards", "multipliers", "conditions",        "tags",
    "moments", "occasions",  "duels",   "figures",     "sheet_multipliers", "locations"};

/* languages/en.json and zh.json, by way of embed.c. */
extern const unsigned char language_en[], language_zh[];
extern const size_t language_en_size, language_zh_size;

typedef struct {
    int count;
    char codes[MAX_LANGUAGES][CODE_BYTES];
    json_t *files[MAX_LANGUAGES];
    char list[MAX_LANGUAGES * (CODE_BYTES + sizeof ", ")];
    char choices[MAX_LANGUAGES * (CODE_BYTES + sizeof " or ")];
} Languages;

/* Filled at launch, and only read from then on. */
static Languages known;

static void list_codes(char *out, size_t size, const char *before_last)
{
    size_t used = snprintf(out, size, "%s", known.codes[0]);

    for (Language each = 1; each < known.count; each++) {
        used += snprintf(out + used, size - used, "%s%s",
                         each + 1 == known.count ? before_last : ", ", known.codes[each]);
    }
}

static void add_language(const char *code, json_t *file)
{
    snprintf(known.codes[known.count], CODE_BYTES, "%s", code);
    known.files[known.count++] = file;
    list_codes(known.list, sizeof known.list, ", ");
    list_codes(known.choices, sizeof known.choices, " or ");
}

static void add_built_in(void)
{
    add_language("en", json_loadb((const char *)language_en, language_en_size, 0, NULL));
    add_language("zh", json_loadb((const char *)language_zh, language_zh_size, 0, NULL));
}

static const Languages *languages(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, add_built_in);
    return &known;
}

static const json_t *field(Language language, const char *key)
{
    return json_object_get(languages()->files[language], key);
}

static void check_section(Reader *reader, const json_t *file, const char *name)
{
    json_t *section = json_object_get(file, name);
    const char *key;
    json_t *word;

    if (section && !json_is_object(section)) {
        reader_enter(reader, "%s", name);
        reader_fail(reader, "expected an object");
    }
    json_object_foreach(section, key, word)
    {
        reader_enter(reader, "%s: \"%s\"", name, key);
        if (!json_object_get(field(LANGUAGE_EN, name), key)) {
            reader_fail(reader, "en.json has no such word");
        }
        check_plural_forms(reader, word, PLURAL_CATEGORIES);
    }
}

static void check_file(Reader *reader, const json_t *file)
{
    const json_t *plurals = json_object_get(file, "plurals");
    const json_t *cards = json_object_get(file, "cards");

    read_object(reader, file,
                "name, plurals, job_first, qualifiers_first, grammar, operations, rewards, "
                "multipliers, conditions, tags, moments, occasions, duels, figures, "
                "sheet_multipliers, locations, cards");
    if (!*read_string(reader, json_object_get(file, "name"), "name", MAX_LANGUAGE_NAME_BYTES)) {
        reader_fail(reader, "needs a \"name\"");
    }
    read_bool(reader, json_object_get(file, "job_first"), "job_first");
    read_bool(reader, json_object_get(file, "qualifiers_first"), "qualifiers_first");
    reader_enter(reader, "plurals");
    check_plural_rule(reader, plurals);
    for (size_t i = 0; i < sizeof SECTIONS / sizeof *SECTIONS; i++) {
        check_section(reader, file, SECTIONS[i]);
    }
    if (cards) {
        reader_enter(reader, "cards");
        read_object(reader, cards, "traits, jobs, leaders, technology, talents, sheets, headlines");
    }
}

static bool load_file(const char *path, const char *code, void *error)
{
    Reader reader = {.origin = path, .error = error};

    if (language_from_code(code, &(Language){0})) {
        return true;
    }
    if (strlen(code) >= CODE_BYTES || code[strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789-")]) {
        return error_set(error, "%s: name it by a code in lower case, such as pt-br.json", path);
    }
    if (known.count == MAX_LANGUAGES) {
        return error_set(error, "%s: there can be at most %d languages", path, MAX_LANGUAGES);
    }
    json_t *file = read_json_file(&reader);

    check_file(&reader, file);
    if (reader.failed) {
        json_decref(file);
        return false;
    }
    add_language(code, file);
    return true;
}

bool languages_load(const char *assets, Error *error)
{
    char folder[MAX_PATH_BYTES];

    snprintf(folder, sizeof folder, "%s/engine/cards/languages", assets);
    return each_json_file(folder, load_file, error);
}

int language_count(void)
{
    return languages()->count;
}

const char *language_code(Language language)
{
    return languages()->codes[language];
}

bool language_from_code(const char *code, Language *language)
{
    char lower[CODE_BYTES + 1];

    snprintf(lower, sizeof lower, "%s", code);
    lower_ascii(lower);
    for (Language each = 0; each < language_count(); each++) {
        if (strcmp(lower, language_code(each)) == 0) {
            *language = each;
            return true;
        }
    }
    return false;
}

const char *language_codes(void)
{
    return languages()->list;
}

const char *language_choices(void)
{
    return languages()->choices;
}

const char *language_name(Language language)
{
    return json_string_value(field(language, "name"));
}

const json_t *language_plurals(Language language)
{
    return field(language, "plurals");
}

const char *language_word(Language language, const char *section, const char *key, int amount)
{
    const json_t *word = json_object_get(field(language, section), key);

    if (word) {
        return plural_form(word, language_plurals(language), amount);
    }
    return language == LANGUAGE_EN ? "" : language_word(LANGUAGE_EN, section, key, amount);
}

bool language_puts(Language language, const char *order)
{
    return json_is_true(field(language, order));
}

const json_t *language_cards(Language language)
{
    return field(language, "cards");
}
