#include "engine/base/plural.h"

#include <stdio.h>
#include <string.h>

static const char *const CATEGORIES[] = {"zero", "one", "two", "few", "many", "other"};
enum { CATEGORY_COUNT = sizeof CATEGORIES / sizeof *CATEGORIES };

const char *plural_category(const json_t *rule, unsigned long count)
{
    char patterns[4][24] = {[3] = "*"};

    snprintf(patterns[0], sizeof *patterns, "%lu", count);
    snprintf(patterns[1], sizeof *patterns, "*%02lu", count % 100);
    snprintf(patterns[2], sizeof *patterns, "*%lu", count % 10);
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        const char *category = json_string_value(json_object_get(rule, patterns[i]));

        if (category) {
            return category;
        }
    }
    return "other";
}

const char *plural_form(const json_t *forms, const json_t *rule, unsigned long count)
{
    if (!json_is_object(forms)) {
        return json_string_value(forms);
    }
    const json_t *form = json_object_get(forms, plural_category(rule, count));

    return json_string_value(form ? form : json_object_get(forms, "other"));
}

static const char *category_keyword(int category)
{
    return CATEGORIES[category];
}

void check_plural_rule(Reader *reader, const json_t *rule)
{
    const char *pattern;
    json_t *category;

    if (!json_is_object(rule)) {
        reader_fail(reader, "expected an object, such as {\"1\": \"one\"}");
    }
    json_object_foreach((json_t *)rule, pattern, category)
    {
        const char *digits = pattern + (*pattern == '*');

        if (!*pattern || digits[strspn(digits, "0123456789")] ||
            (*pattern == '*' && strlen(digits) > 2)) {
            reader_fail(reader, "\"%s\" must be a number, or * and up to two digits", pattern);
        }
        int index =
            read_keyword(reader, category, pattern, category_keyword, CATEGORY_COUNT, REQUIRED);
        json_string_set(category, CATEGORIES[index]); /* it may have been in capitals */
    }
}

void check_plural_forms(Reader *reader, const json_t *forms, const char *keys)
{
    if (json_is_string(forms)) {
        return;
    }
    if (!json_object_get(forms, "other")) {
        reader_fail(reader, "must be text, or plural forms with \"other\" among them");
    }
    read_object(reader, forms, keys);
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        read_string(reader, json_object_get(forms, CATEGORIES[i]), CATEGORIES[i], MAX_JSON_BYTES);
    }
}
