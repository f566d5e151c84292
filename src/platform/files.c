/* Folders, paths and locks, as far as every system has them alike. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "src/platform/system.h"

bool copy_path(char *to, size_t size, const char *from)
{
    errno = ENAMETOOLONG;
    return (size_t)snprintf(to, size, "%s", from) < size;
}

bool platform_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const char *platform_file_name(const char *path)
{
    const char *name = path + strlen(path);

    while (name > path && !strchr(SYSTEM_SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

void platform_assets_folder(char *path, size_t size)
{
    char program[MAX_PATH_BYTES] = "";
    bool found = system_program_path(program);
    int folder_length = (int)(platform_file_name(program) - program);

    snprintf(path, size, "%.*s%s", folder_length, program, ASSETS_FROM_PROGRAM);
    if (!found || !platform_exists(path)) {
        copy_path(path, size, ASSETS_IN_SOURCE);
    }
}

static bool make_folders(char *path, Error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        platform_make_folder(path); /* only the last one's failure matters */
        *slash = '/';
    }
    return platform_make_folder(path) || error_from_errno(error, path);
}

bool platform_data_folder(char *path, size_t size, Error *error)
{
    char home[MAX_PATH_BYTES];

    if (!system_data_home(home, error)) {
        path[0] = '\0';
        return false;
    }
    if ((size_t)snprintf(path, size, "%s%cfrontier-scoundrels", home, SYSTEM_SEPARATORS[0]) >=
        size) {
        path[0] = '\0';
        return error_set(error, "the data folder's path is too long");
    }
    return make_folders(path, error);
}

FILE *platform_create(const char *path)
{
    int descriptor = platform_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;

    if (descriptor >= 0 && !file) {
        close(descriptor);
    }
    return file;
}

static bool same_id(FileId first, FileId second)
{
    return first.device == second.device && first.number == second.number;
}

bool platform_same_file(const char *first, const char *second)
{
    FileId a, b;

    return system_identify(first, &a) && system_identify(second, &b) && a.is_plain && same_id(a, b);
}

bool leads_to_open_file(const char *path, int file)
{
    FileId named, opened;

    return system_identify(path, &named) && system_identify_open(file, &opened) &&
           same_id(named, opened);
}

bool platform_is_input(const char *path)
{
    FileId input;

    return system_identify_open(STDIN_FILENO, &input) && input.is_plain &&
           leads_to_open_file(path, STDIN_FILENO);
}

int platform_lock(const char *path, Error *error)
{
    int file = platform_open(path, O_RDWR | O_CREAT, 0600);

    if (file < 0) {
        error_from_errno(error, path);
    } else if (system_lock_is_taken(file)) {
        error_with_gist(error, GIST_SECOND_COPY, "another copy of the game is running");
        close(file);
        return -1;
    }
    return file;
}

void platform_unlock(int lock)
{
    if (lock >= 0) {
        close(lock);
    }
}
