/* Walking through UTF-8 text. */
#ifndef UI_TEXT_UTF8_H
#define UI_TEXT_UTF8_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Returns the character at *text and steps over it. Never steps over the end of a string. */
static inline uint32_t utf8_next(const char **text)
{
    uint32_t lead = (unsigned char)*(*text)++;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = more ? lead & (0x3FU >> more) : lead;

    while (more-- > 0 && utf8_continues(**text)) {
        character = character << 6 | (*(*text)++ & 0x3F);
    }
    return character;
}

/* A syllable, or a letter that is not yet part of one. */
static inline bool is_korean(uint32_t character)
{
    return (character >= 0xAC00 && character <= 0xD7A3) ||
           (character >= 0x3131 && character <= 0x318E);
}

static inline void utf8_remove_last(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && utf8_continues(text[--length])) {
    }
    text[length] = '\0';
}

#endif
