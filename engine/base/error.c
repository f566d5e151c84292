/* Error messages quote what the user wrote, so they are tidied before anybody prints them. */
#include "engine/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "engine/base/text.h"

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
