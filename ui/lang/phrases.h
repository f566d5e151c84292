/* The interface's words in every language, from the JSON files in ui/lang/phrases/. */
#ifndef UI_LANG_PHRASES_H
#define UI_LANG_PHRASES_H

#include <stddef.h>

#include "engine/cards/language.h"
#include "ui/base/assets.h"

typedef struct Phrases Phrases;

/* NULL, with the problem noted in `assets`, if a file cannot be read. */
Phrases *phrases_load(Assets *assets);
void phrases_free(Phrases *phrases);

/* The template for a key, or NULL. */
const char *phrases_find(const Phrases *phrases, Language language, const char *key);

/* Copies a template, with {0} to {9} replaced from the NULL-terminated `arguments`. */
void phrase_fill(char *out, size_t size, const char *template, const char *const *arguments);

#endif
