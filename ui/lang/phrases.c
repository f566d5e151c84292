#include "ui/lang/phrases.h"

#include <string.h>
#include <unistd.h>

#include "engine/base/folder.h"
#include "engine/base/plural.h"
#include "engine/base/text.h"
#include "ui/base/memory.h"

#define FOLDER "ui/lang/phrases"

enum { LAST_BLANK = 9 };

struct Phrases {
    Assets *assets;
    json_t *by_key[MAX_LANGUAGES]; /* NULL until the language is used */
};

typedef struct {
    Phrases *phrases;
    Language language;
} Loading;

static void read_topic(Reader *reader, json_t *topic, Language language)
{
    const char *key;
    json_t *phrase;

    if (!json_is_object(topic)) {
        reader_fail(reader, "expected an object of phrases");
    }
    json_object_foreach(topic, key, phrase)
    {
        if (!json_is_string(phrase)) {
            reader_enter(reader, "\"%s\"", key);
            check_plural_forms(reader, phrase, PLURAL_CATEGORIES ", by");
            read_int(reader, json_object_get(phrase, "by"), "by", 0, LAST_BLANK, 0);
            json_object_set_new(phrase, "rule", json_deep_copy(language_plurals(language)));
        }
    }
}

static bool load_topic(const char *path, const char *name, void *context)
{
    const Loading *loading = context;
    Error error;
    Reader reader = {.origin = path, .error = &error, .keeps_case = true};
    json_t *topic = read_json_file(&reader);

    (void)name;
    read_topic(&reader, topic, loading->language);
    if (reader.failed) {
        /* The message begins with the path, which asset_failed() gives more briefly. */
        asset_failed(loading->phrases->assets, path,
                     error.text + strnlen(error.text, strlen(path) + strlen(": ")));
    } else {
        json_object_update(loading->phrases->by_key[loading->language], topic);
    }
    json_decref(topic);
    return !reader.failed;
}

/* No translator can know which language comes next, so these two are not in the files. */
static json_t *names_of_languages(Language language)
{
    return json_pack("{s:s, s:s}", "unit.language", language_name(language), "menu.other_language",
                     language_name((language + 1) % language_count()));
}

static bool load_language(Phrases *phrases, Language language)
{
    AssetPath folder = asset_path(phrases->assets, FOLDER, language_code(language), "");
    json_t *by_key = phrases->by_key[language] = or_abort(json_object());
    bool sound = each_json_file(folder.text, load_topic, &(Loading){phrases, language});

    if (sound && json_object_size(by_key) == 0) {
        asset_failed(phrases->assets, folder.text, "there are no phrases in this folder");
        sound = false;
    }
    json_object_update_new(by_key, names_of_languages(language));
    return sound;
}

Phrases *phrases_load(Assets *assets)
{
    Phrases *phrases = allocate(sizeof *phrases);

    phrases->assets = assets;
    if (!load_language(phrases, LANGUAGE_EN)) {
        phrases_free(phrases);
        return NULL;
    }
    return phrases;
}

void phrases_free(Phrases *phrases)
{
    for (int language = 0; phrases && language < MAX_LANGUAGES; language++) {
        json_decref(phrases->by_key[language]);
    }
    free(phrases);
}

static json_t *catalogue(Phrases *phrases, Language language)
{
    if (!phrases->by_key[language]) {
        load_language(phrases, language);
    }
    return phrases->by_key[language];
}

static const json_t *find(Phrases *phrases, Language language, const char *key)
{
    const json_t *own = json_object_get(catalogue(phrases, language), key);

    return own ? own : json_object_get(catalogue(phrases, LANGUAGE_EN), key);
}

/* A sign makes no difference to a plural. */
static bool read_count(const char *text, unsigned long *count)
{
    const char *digits = strncmp(text, "−", strlen("−")) == 0
                             ? text + strlen("−")
                             : text + (*text == '+' || *text == '-');

    *count = strtoul(digits, NULL, 10);
    return *digits && !digits[strspn(digits, "0123456789")];
}

static const char *template_for(const json_t *phrase, const char *const *arguments)
{
    if (!json_is_object(phrase)) {
        return json_string_value(phrase);
    }
    const json_t *by = json_object_get(phrase, "by");
    unsigned long count;

    for (int i = 0; arguments[i]; i++) {
        if ((!by || json_number_value(by) == i) && read_count(arguments[i], &count)) {
            return plural_form(phrase, json_object_get(phrase, "rule"), count);
        }
    }
    return json_string_value(json_object_get(phrase, "other"));
}

static void fill(char *out, size_t size, const char *template, const char *const *arguments)
{
    size_t used = 0;
    int count = 0;

    while (arguments[count]) {
        count++;
    }
    for (const char *at = template; *at && used + 1 < size; at++) {
        if (at[0] == '{' && at[1] >= '0' && at[1] < '0' + count && at[2] == '}') {
            size_t length = strnlen(arguments[at[1] - '0'], size - 1 - used);

            memcpy(out + used, arguments[at[1] - '0'], length);
            used += length;
            at += 2;
        } else {
            out[used++] = *at;
        }
    }
    out[used] = '\0';
    if (used + 1 == size) {
        trim_broken_character(out);
    }
}

Sentence sentence_list(Phrases *phrases, Language language, const char *const *key_and_arguments)
{
    const char *key = key_and_arguments[0];
    const char *const *arguments = key_and_arguments + 1;
    const char *template = template_for(find(phrases, language, key), arguments);
    Sentence out;

    if (!template) {
        snprintf(out.text, sizeof out.text, "no file here has the phrase \"%s\"", key);
        asset_failed(phrases->assets, FOLDER "/en", out.text);
    }
    out.missing = !json_object_get(catalogue(phrases, language), key);
    fill(out.text, sizeof out.text, template ? template : "…", arguments);
    return out;
}

Numeral numeral_of(int number)
{
    Numeral out;

    snprintf(out.text, sizeof out.text, "%s%lld", number < 0 ? "−" : "", llabs(number));
    return out;
}

const char *phrases_find(Phrases *phrases, Language language, const char *key)
{
    return template_for(find(phrases, language, key), (const char *const[]){NULL});
}

json_t *phrases_to_json(Phrases *phrases, Language language)
{
    json_t *all = json_copy(catalogue(phrases, language));

    json_object_update_missing(all, catalogue(phrases, LANGUAGE_EN));
    return all;
}

AssetPath logo_picture(const Assets *assets, Language language)
{
    AssetPath name;

    snprintf(name.text, sizeof name.text, "scenes/logo-%s", language_code(language));
    if (access(asset_path(assets, "art", name.text, ".svg").text, F_OK) != 0) {
        snprintf(name.text, sizeof name.text, "scenes/logo-%s", language_code(LANGUAGE_EN));
    }
    return name;
}
