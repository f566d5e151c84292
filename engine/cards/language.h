/* The languages that the game speaks. */
#ifndef ENGINE_CARDS_LANGUAGE_H
#define ENGINE_CARDS_LANGUAGE_H

#include <jansson.h>
#include <stdbool.h>

typedef int Language;
enum { LANGUAGE_EN, LANGUAGE_ZH, LANGUAGE_COUNT, MAX_LANGUAGES = 16 };

int language_count(void);

/* In its own words. */
const char *language_name(Language language);

/* A rule for plural.h. */
const json_t *language_plurals(Language language);

/* Every code, for messages and for read_object(). */
#define LANGUAGE_CODES "en, zh"

/* It takes a Language as an int, to serve read_keyword(). */
const char *language_code(int language);

/* In any letter case. */
bool language_from_code(const char *code, Language *language);

#endif
