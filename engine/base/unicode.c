#include "engine/base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <unictype.h>
#include <unigbrk.h>
#include <uninorm.h>
#include <unistr.h>

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

/* Stray bytes come out as U+FFFD. */
static uint8_t *composed(const char *text)
{
    size_t length;

    return u8_normalize(UNINORM_NFC, (const uint8_t *)text, strlen(text) + 1, NULL, &length);
}

char *visible_text(const char *text)
{
    if (is_ascii(text)) {
        return strdup(text);
    }
    uint8_t *visible = composed(text), *end = visible;
    ucs4_t character;

    if (!visible) {
        return NULL;
    }
    for (const uint8_t *next = visible; (next = u8_next(&character, next));) {
        if (!uc_is_property_default_ignorable_code_point(character)) {
            end += u8_uctomb(end, character, (int)(next - end));
        }
    }
    *end = '\0';
    return (char *)visible;
}

char *clean_line(const char *text)
{
    uint8_t *line = (uint8_t *)visible_text(text), *end = line;
    bool after_blank = false;
    ucs4_t character;

    if (!line) {
        return NULL;
    }
    for (const uint8_t *next = line; (next = u8_next(&character, next));) {
        bool blank = uc_is_property_white_space(character) || uc_is_property_iso_control(character);

        if (!blank && after_blank && end > line) {
            *end++ = ' ';
        }
        if (!blank) {
            end += u8_uctomb(end, character, (int)(next - end));
        }
        after_blank = blank;
    }
    *end = '\0';
    return (char *)line;
}

size_t letter_after(const char *text, size_t at)
{
    const uint8_t *start = (const uint8_t *)text;

    return text[at] ? (size_t)(u8_grapheme_next(start + at, start + strlen(text)) - start) : at;
}

size_t letter_before(const char *text, size_t at)
{
    const uint8_t *start = (const uint8_t *)text;

    return at > 0 ? (size_t)(u8_grapheme_prev(start + at, start) - start) : 0;
}
