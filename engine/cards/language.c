#include "engine/cards/language.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

extern const unsigned char language_en[], language_zh[];
extern const size_t language_en_size, language_zh_size;

static json_t *files[LANGUAGE_COUNT];

static void read_built_in(void)
{
    files[LANGUAGE_EN] = json_loadb((const char *)language_en, language_en_size, 0, NULL);
    files[LANGUAGE_ZH] = json_loadb((const char *)language_zh, language_zh_size, 0, NULL);
}

static const json_t *field(Language language, const char *key)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, read_built_in);
    return json_object_get(files[language], key);
}

int language_count(void)
{
    return LANGUAGE_COUNT;
}

const char *language_name(Language language)
{
    return json_string_value(field(language, "name"));
}

const json_t *language_plurals(Language language)
{
    return field(language, "plurals");
}

const char *language_code(int language)
{
    static const char *const codes[LANGUAGE_COUNT] = {[LANGUAGE_EN] = "en", [LANGUAGE_ZH] = "zh"};

    return codes[language];
}

bool language_from_code(const char *code, Language *language)
{
    char lower[16];

    snprintf(lower, sizeof lower, "%s", code);
    lower_ascii(lower);
    for (Language each = 0; each < LANGUAGE_COUNT; each++) {
        if (strcmp(lower, language_code(each)) == 0) {
            *language = each;
            return true;
        }
    }
    return false;
}
