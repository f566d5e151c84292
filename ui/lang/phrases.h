/* The interface's words: every JSON file in ui/lang/phrases/CODE/, for the screen and the phones.
 *
 * A phrase is a template with the blanks {0} to {9}, or plural forms of one:
 *     "deed.bailed": {"one": "bails out a henchman", "other": "bails out {0} henchmen"}
 * The first argument that is a whole number chooses the form, unless "by": 1 names another. */
#ifndef UI_LANG_PHRASES_H
#define UI_LANG_PHRASES_H

#include <jansson.h>

#include "engine/cards/language.h"
#include "ui/base/assets.h"

enum { MAX_SENTENCE_BYTES = 2048 };

/* For one thread. It needs no window, and holds all the languages. */
typedef struct Phrases Phrases;

typedef struct {
    char text[MAX_SENTENCE_BYTES];
    bool missing; /* the language lacks the phrase, so this is English, or "…" failing that */
} Sentence;

typedef struct {
    char text[16];
} Numeral;

/* Reads English now, and any other language when it is first used. A file that cannot be read is
 * noted in `assets`, which must outlive the phrases; if it is an English one, the result is NULL.
 */
Phrases *phrases_load(Assets *assets);
void phrases_free(Phrases *phrases);

/* sentence(phrases, language, "deed.money", numeral_of(3).text).text */
#define sentence(phrases, language, ...)                                                           \
    sentence_list(phrases, language, (const char *const[]){__VA_ARGS__, NULL})
Sentence sentence_list(Phrases *phrases, Language language, const char *const *key_and_arguments);

/* With a true minus sign. */
Numeral numeral_of(int number);

/* The template for a key, in English if the language lacks it, or NULL. */
const char *phrases_find(Phrases *phrases, Language language, const char *key);

/* A new object of all a language's phrases, with English in the gaps. Plural forms carry the
 * "rule" of the language that they are written in. */
json_t *phrases_to_json(Phrases *phrases, Language language);

/* The name of the language's logo among the pictures, or of the English one. */
AssetPath logo_picture(const Assets *assets, Language language);

#endif
