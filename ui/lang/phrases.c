#include "ui/lang/phrases.h"

#include <SDL.h>
#include <jansson.h>

#include "ui/base/memory.h"

static const char *const TOPICS[] = {
    "after", "aids", "gallery", "learn",   "log",   "manual",
    "menus", "pads", "phones",  "prompts", "table", "talk",
};

struct Phrases {
    json_t *by_key[LANGUAGE_COUNT];
};

static bool load_language(Phrases *phrases, Language language, Assets *assets)
{
    char folder[64];

    snprintf(folder, sizeof folder, "ui/lang/phrases/%s", language_code(language));
    phrases->by_key[language] = or_abort(json_object());
    for (size_t i = 0; i < SDL_arraysize(TOPICS); i++) {
        AssetPath path = asset_path(assets, folder, TOPICS[i], ".json");
        json_error_t error;
        json_t *topic = json_load_file(path.text, JSON_REJECT_DUPLICATES, &error);

        if (!topic) {
            asset_failed(assets, path.text, error.text);
            return false;
        }
        json_object_update_new(phrases->by_key[language], topic);
    }
    return true;
}

Phrases *phrases_load(Assets *assets)
{
    Phrases *phrases = allocate(sizeof *phrases);

    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (!load_language(phrases, language, assets)) {
            phrases_free(phrases);
            return NULL;
        }
    }
    return phrases;
}

void phrases_free(Phrases *phrases)
{
    for (Language language = 0; phrases && language < LANGUAGE_COUNT; language++) {
        json_decref(phrases->by_key[language]);
    }
    free(phrases);
}

const char *phrases_find(const Phrases *phrases, Language language, const char *key)
{
    return json_string_value(json_object_get(phrases->by_key[language], key));
}

void phrase_fill(char *out, size_t size, const char *template, const char *const *arguments)
{
    size_t used = 0;
    int count = 0;

    while (arguments[count]) {
        count++;
    }
    for (const char *at = template; *at && used + 1 < size; at++) {
        if (at[0] == '{' && at[1] >= '0' && at[1] < '0' + count && at[2] == '}') {
            used += SDL_utf8strlcpy(out + used, arguments[at[1] - '0'], size - used);
            at += 2;
        } else {
            out[used++] = *at;
        }
    }
    out[used] = '\0';
}
