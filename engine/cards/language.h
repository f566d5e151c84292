/* The languages that the game speaks. */
#ifndef ENGINE_CARDS_LANGUAGE_H
#define ENGINE_CARDS_LANGUAGE_H

#include <stdbool.h>

typedef enum { LANGUAGE_EN, LANGUAGE_ZH, LANGUAGE_COUNT } Language;

/* Every code, for messages and for read_object(). */
#define LANGUAGE_CODES "en, zh"

/* It takes a Language as an int, to serve read_keyword(). */
const char *language_code(int language);

/* In any letter case. */
bool language_from_code(const char *code, Language *language);

#endif
