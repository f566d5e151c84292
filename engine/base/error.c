/* Error messages quote what the user wrote, so they are tidied before anybody prints them. */
#include "engine/base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->gist = GIST_OTHER;
    mend_line(error->text);
    return false;
}

bool error_with_gist(Error *error, Gist gist, const char *text)
{
    error_set(error, "%s", text);
    error->gist = gist;
    return false;
}

static Gist gist_of(int code)
{
    switch (code) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        return GIST_DISK_FULL;
    case EACCES:
    case EPERM:
    case EROFS:
        return GIST_FORBIDDEN;
    case EADDRINUSE:
        return GIST_PORT_TAKEN;
    default:
        return GIST_OTHER;
    }
}

bool error_from_errno(Error *error, const char *subject)
{
    int code = errno;

    error_set(error, "%s: %s", subject, strerror(code));
    error->gist = gist_of(code);
    return false;
}
