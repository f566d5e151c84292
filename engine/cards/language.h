/* The languages that the game speaks: one for each file in languages/, which holds its name, its
 * plural rule and the words of its cards. docs/languages.md describes the files. */
#ifndef ENGINE_CARDS_LANGUAGE_H
#define ENGINE_CARDS_LANGUAGE_H

#include <jansson.h>

#include "engine/base/error.h"

/* From 0 to below language_count(). The standard deck's two are built in. */
typedef int Language;
enum { LANGUAGE_EN, LANGUAGE_ZH, MAX_LANGUAGES = 16 };

/* Adds the other languages from the assets folder. Like setlocale(), it is for the whole process:
 * call it before loading a deck or starting a thread. */
bool languages_load(const char *assets, Error *error);

int language_count(void);

/* Empty past the last language. */
const char *language_code(Language language);

/* In any letter case. */
bool language_from_code(const char *code, Language *language);

/* Every code: "en, zh" for read_object(), and "en or zh" for people. */
const char *language_codes(void);
const char *language_choices(void);

/* In its own words. */
const char *language_name(Language language);

/* A rule for plural.h. */
const json_t *language_plurals(Language language);

/* A word for cards, in its form for `amount`: the language's own, or else English, or else "". */
const char *language_word(Language language, const char *section, const char *key, int amount);

/* Whether it has a word order: "job_first" or "qualifiers_first". */
bool language_puts(Language language, const char *order);

/* Its words for the standard cards, by section and then by id, or NULL. */
const json_t *language_cards(Language language);

#endif
