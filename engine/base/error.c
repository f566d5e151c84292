/* Error messages quote what the user wrote, so they are tidied before anybody prints them. */
#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>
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

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    trim_broken_character(error->text);
    for (char *c = error->text; *c; c++) {
        *c = (unsigned char)*c < ' ' ? ' ' : *c;
    }
    return false;
}
