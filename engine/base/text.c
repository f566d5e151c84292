#include "engine/base/text.h"

#include <errno.h>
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
