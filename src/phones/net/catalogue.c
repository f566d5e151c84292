#include "src/phones/net/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/lang/phrases.h"

static char *text_of(json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);

    json_decref(json);
    return text;
}

static char *list_languages(const Assets *assets)
{
    json_t *list = json_array();

    for (Language language = 0; language < language_count(); language++) {
        json_array_append_new(list, json_pack("{s:s, s:s, s:s}", "code", language_code(language),
                                              "name", language_name(language), "logo",
                                              logo_picture(assets, language).text));
    }
    return text_of(list);
}

static char *list_phrases(Assets *assets, Language language)
{
    Phrases *phrases = phrases_load(assets);
    char *text = phrases ? text_of(phrases_to_json(phrases, language)) : NULL;

    phrases_free(phrases);
    return text;
}

const char *catalogue_get(Catalogue *catalogue, const char *url)
{
    if (strcmp(url, "/languages.json") == 0) {
        if (!catalogue->languages) {
            catalogue->languages = list_languages(&catalogue->assets);
        }
        return catalogue->languages;
    }
    for (Language language = 0; language < language_count(); language++) {
        char known[64];

        snprintf(known, sizeof known, "/phrases/%s.json", language_code(language));
        if (strcmp(url, known) == 0) {
            if (!catalogue->phrases[language]) {
                catalogue->phrases[language] = list_phrases(&catalogue->assets, language);
            }
            return catalogue->phrases[language];
        }
    }
    return NULL;
}

void catalogue_clear(Catalogue *catalogue)
{
    free(catalogue->languages);
    for (int language = 0; language < MAX_LANGUAGES; language++) {
        free(catalogue->phrases[language]);
    }
}
