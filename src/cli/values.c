#include "src/cli/values.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"
#include "engine/cards/language.h"
#include "engine/rules/game.h"

bool flag_refuse(const Flag *flag, const char *wanted, const char *value, Error *error)
{
    return error_set(error, "%s must be %s, not \"%s\"", flag->name, wanted, value);
}

bool flag_text(const Flag *flag, const char *value, Error *error)
{
    (void)error;
    *(const char **)flag->into = value;
    return true;
}

bool flag_file(const Flag *flag, const char *value, Error *error)
{
    return *value ? flag_text(flag, value, error)
                  : error_set(error, "%s needs a file name", flag->name);
}

bool flag_count(const Flag *flag, const char *value, Error *error)
{
    char wanted[48];

    snprintf(wanted, sizeof wanted, "a whole number from 1 to %d", flag->most);
    return count_from_text(value, 1, flag->most, flag->into) ||
           flag_refuse(flag, wanted, value, error);
}

bool flag_language(const Flag *flag, const char *value, Error *error)
{
    return language_from_code(value, flag->into) ||
           flag_refuse(flag, language_choices(), value, error);
}

bool flag_days(const Flag *flag, const char *value, Error *error)
{
    Setup *setup = flag->into;
    int days;

    if (!count_from_text(value, MIN_DAYS, MAX_DAYS, &days)) {
        return flag_refuse(flag, "2 or 3", value, error);
    }
    setup->days = days;
    return true;
}

bool flag_seed(const Flag *flag, const char *value, Error *error)
{
    Setup *setup = flag->into;

    return seed_from_text(value, &setup->seed) ||
           flag_refuse(flag, "a whole number from 0 to 2^64 - 1", value, error);
}

static VariantSet variant_named(const char *name, int length)
{
    char word[32];

    snprintf(word, sizeof word, "%.*s", length, name);
    lower_ascii(word);
    for (int variant = 0; variant < VARIANT_COUNT; variant++) {
        if (strcmp(word, variant_name(variant)) == 0) {
            return bit(variant);
        }
    }
    return 0;
}

bool flag_variants(const Flag *flag, const char *value, Error *error)
{
    Setup *setup = flag->into;
    const char *name = value;

    setup->variants = 0;
    do {
        name += strspn(name, " ");
        int length = (int)strcspn(name, ",");
        VariantSet variant = variant_named(name, length);

        if (!variant) {
            return flag_refuse(flag,
                               "some of talents, trick-safes and headlines, with commas between",
                               value, error);
        }
        setup->variants |= variant;
        name += length;
    } while (*name++);
    return true;
}
