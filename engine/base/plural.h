/* Plural forms, by the categories of Unicode's CLDR: zero, one, two, few, many and other.
 *
 * A rule maps numbers ("1"), their endings ("*11", "*1") and all the rest ("*") to categories.
 * The closest match wins, and with none the category is "other". */
#ifndef ENGINE_BASE_PLURAL_H
#define ENGINE_BASE_PLURAL_H

#include "engine/base/reader.h"

#define PLURAL_CATEGORIES "zero, one, two, few, many, other"

const char *plural_category(const json_t *rule, unsigned long count);

/* `forms` is one string for all counts, or an object of categories with "other" among them. */
const char *plural_form(const json_t *forms, const json_t *rule, unsigned long count);

/* Each fails the reader unless the JSON is as described. `keys` are those that forms may have. */
void check_plural_rule(Reader *reader, const json_t *rule);
void check_plural_forms(Reader *reader, const json_t *forms, const char *keys);

#endif
