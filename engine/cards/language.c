#include "engine/cards/language.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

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
