/* Replacing a file in one step: the text goes into a draft beside it, which then takes its name. */
#include "src/platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, DRAFT_NAME_BYTES = 32, PERMISSIONS = 0777 };

typedef struct {
    char target[PATH_MAX];
    char path[PATH_MAX + DRAFT_NAME_BYTES];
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
    bool written = (write_all(draft->file, text) && fsync(draft->file) == 0 &&
                    rename(draft->path, draft->target) == 0) ||
                   error_from_errno(error, name);

    close(draft->file);
    if (!written) {
        unlink(draft->path);
    }
    return written;
}

static bool copy_path(char *to, size_t size, const char *from)
{
    errno = ENAMETOOLONG;
    return (size_t)snprintf(to, size, "%s", from) < size;
}

bool platform_write_atomically(const char *path, const char *text, Error *error)
{
    Draft draft = {.file = -1};

    /* Always the same draft, so that one left by a crash is used up by the next write. */
    if (copy_path(draft.target, sizeof draft.target, path)) {
        snprintf(draft.path, sizeof draft.path, "%s.draft", draft.target);
        draft.file = open(draft.path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    }
    return draft.file >= 0 ? finish_draft(&draft, text, path, error)
                           : error_from_errno(error, path);
}

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also finds a file that is yet to be made. */
static bool follow_links(char path[PATH_MAX])
{
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_MAX] = "";

        if (readlink(path, link, sizeof link - 1) < 0) {
            return errno == EINVAL || errno == ENOENT;
        }
        int kept = link[0] == '/' ? 0 : folder_length(path);

        if (!copy_path(path + kept, PATH_MAX - kept, link)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

/* The folder is the user's, so the draft takes a name that no file of theirs has. */
static bool start_user_draft(Draft *draft, const char *path, Error *error)
{
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    uint64_t lot;

    if (!copy_path(draft->target, sizeof draft->target, path) || !follow_links(draft->target) ||
        (replaces && access(path, W_OK) != 0) || !platform_random(&lot, sizeof lot)) {
        return error_from_errno(error, path);
    }
    snprintf(draft->path, sizeof draft->path, "%.*s.%016" PRIx64 ".draft",
             folder_length(draft->target), draft->target, lot);
    draft->file = open(draft->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       replaces ? old.st_mode & PERMISSIONS : 0666);
    if (draft->file < 0) {
        return replaces ? error_set(error, "%s: cannot write its replacement in that folder: %s",
                                    path, strerror(errno))
                        : error_from_errno(error, path);
    }
    if (replaces) { /* as far as this user and this file system allow */
        (void)!fchown(draft->file, old.st_uid, old.st_gid);
        fchmod(draft->file, old.st_mode & PERMISSIONS);
    }
    return true;
}

static bool same_inode(const struct stat *first, const struct stat *second)
{
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

/* The descriptor of the standard output or error, if that is what the path names, or else -1. */
static int output_named(const char *path)
{
    struct stat named, output;

    for (int file = STDOUT_FILENO; file <= STDERR_FILENO; file++) {
        if (stat(path, &named) == 0 && fstat(file, &output) == 0 && same_inode(&named, &output)) {
            return file;
        }
    }
    return -1;
}

/* A device, a pipe, or a file that was handed over open: a new file would not reach its reader. */
static bool is_stream(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || strstr(path, "/dev/fd/") == path ||
            strstr(path, "/proc/") == path);
}

static bool write_stream(const char *path, const char *text, Error *error)
{
    int file = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);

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
    if (is_stream(path)) {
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
    if (is_stream(path)) {
        return access(path, W_OK) == 0 || error_from_errno(error, path);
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

bool platform_same_file(const char *first, const char *second)
{
    struct stat a, b;

    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           same_inode(&a, &b);
}
