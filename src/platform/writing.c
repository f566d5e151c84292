/* Replacing a file in one step: the text goes into a draft beside it, which then takes its name. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "src/platform/system.h"

enum { DRAFT_NAME_BYTES = 32, PERMISSIONS = 0777 };

typedef struct {
    char target[MAX_PATH_BYTES];
    char path[MAX_PATH_BYTES + DRAFT_NAME_BYTES];
    int file;
} Draft;

static bool write_all(int file, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            text += written;
            left -= written;
        }
    }
    return true;
}

/* `name` is what the user calls the file. */
static bool finish_draft(const Draft *draft, const char *text, const char *name, Error *error)
{
    bool written = (write_all(draft->file, text) && system_flush(draft->file)) ||
                   error_from_errno(error, name);

    close(draft->file); /* Windows renames no open file */
    written = written && platform_rename(draft->path, draft->target, name, error);
    if (!written) {
        unlink(draft->path);
    }
    return written;
}

bool platform_write_atomically(const char *path, const char *text, Error *error)
{
    Draft draft = {.file = -1};

    /* Always the same draft, so that one left by a crash is used up by the next write. */
    if (copy_path(draft.target, sizeof draft.target, path)) {
        snprintf(draft.path, sizeof draft.path, "%s.draft", draft.target);
        draft.file = platform_open(draft.path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    }
    return draft.file >= 0 ? finish_draft(&draft, text, path, error)
                           : error_from_errno(error, path);
}

/* The folder is the user's, so the draft takes a name that no file of theirs has. */
static bool start_user_draft(Draft *draft, const char *path, Error *error)
{
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    uint64_t lot;

    if (!copy_path(draft->target, sizeof draft->target, path) ||
        !system_follow_links(draft->target) || (replaces && access(path, W_OK) != 0) ||
        !platform_random(&lot, sizeof lot)) {
        return error_from_errno(error, path);
    }
    snprintf(draft->path, sizeof draft->path, "%.*s.%016" PRIx64 ".draft",
             (int)(platform_file_name(draft->target) - draft->target), draft->target, lot);
    draft->file = platform_open(draft->path, O_WRONLY | O_CREAT | O_EXCL,
                                replaces ? old.st_mode & PERMISSIONS : 0666);
    if (draft->file < 0) {
        return replaces ? error_set(error, "%s: cannot write its replacement in that folder: %s",
                                    path, strerror(errno))
                        : error_from_errno(error, path);
    }
    if (replaces) {
        system_inherit(draft->file, &old);
    }
    return true;
}

/* The descriptor of the standard output or error, if that is what the path names, or else -1. */
static int output_named(const char *path)
{
    for (int file = STDOUT_FILENO; file <= STDERR_FILENO; file++) {
        if (leads_to_open_file(path, file)) {
            return file;
        }
    }
    return -1;
}

static bool write_stream(const char *path, const char *text, Error *error)
{
    int file = platform_open(path, O_WRONLY | O_TRUNC, 0);

    if (file < 0) {
        return error_from_errno(error, path);
    }
    bool written = write_all(file, text) || error_from_errno(error, path);

    close(file);
    return written;
}

bool platform_write_user_file(const char *path, const char *text, Error *error)
{
    int output = output_named(path);
    Draft draft = {.file = -1};

    if (output >= 0) {
        return (fflush(stdout) == 0 && write_all(output, text)) || error_from_errno(error, path);
    }
    if (system_is_stream(path)) {
        return write_stream(path, text, error);
    }
    return start_user_draft(&draft, path, error) && finish_draft(&draft, text, path, error);
}

bool platform_check_user_file(const char *path, Error *error)
{
    struct stat status;
    Draft draft = {.file = -1};

    if (output_named(path) >= 0) {
        return true;
    }
    if (system_is_stream(path)) {
        return system_may_write_stream(path) || error_from_errno(error, path);
    }
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return error_from_errno(error, path);
    }
    if (!start_user_draft(&draft, path, error)) {
        return false;
    }
    close(draft.file);
    unlink(draft.path);
    return true;
}
