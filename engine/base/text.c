#include "engine/base/text.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void trim_broken_character(char *text)
{
    size_t end = strlen(text);
    size_t start = end;

    while (start > 0 && ((unsigned char)text[start - 1] & 0xC0) == 0x80) {
        start--;
    }
    if (start > 0 && (unsigned char)text[start - 1] >= 0xC0) {
        unsigned char lead = (unsigned char)text[start - 1];
        size_t trailing = 1 + (lead >= 0xE0) + (lead >= 0xF0);

        if (end - start < trailing) {
            text[start - 1] = '\0';
        }
    }
}

/* 0 unless a sound character starts here. Jansson judges, since it is what must accept the text. */
static size_t character_bytes(const char *text)
{
    unsigned char lead = (unsigned char)*text;
    size_t length = strnlen(text, 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0));
    json_t *sound = json_stringn(text, length);

    length = sound ? length : 0;
    json_decref(sound);
    return length;
}

void mend_line(char *text)
{
    trim_broken_character(text);
    while (*text) {
        size_t length = (unsigned char)*text < 0x80 ? 1 : character_bytes(text);

        if (length == 0) {
            *text = '?';
        } else if ((unsigned char)*text < ' ') {
            *text = ' ';
        }
        text += length ? length : 1;
    }
}

void lower_ascii(char *text)
{
    for (; *text; text++) {
        *text += *text >= 'A' && *text <= 'Z' ? 'a' - 'A' : 0;
    }
}

bool seed_from_text(const char *text, uint64_t *seed)
{
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

bool count_from_text(const char *text, int least, int most, int *count)
{
    uint64_t number;

    if (!seed_from_text(text, &number) || number < (uint64_t)least || number > (uint64_t)most) {
        return false;
    }
    *count = (int)number;
    return true;
}
