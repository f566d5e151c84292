#include "src/cli/values.h"

#include <stdio.h>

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
