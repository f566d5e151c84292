#include "src/platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static bool make_folders(char *path, Error *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700); /* only the last one's failure matters */
        *slash = '/';
    }
    return mkdir(path, 0700) == 0 || errno == EEXIST || error_from_errno(error, path);
}

bool platform_data_folder(char *path, size_t size, Error *error)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    int length = 0;

    if (data && data[0] == '/') {
        length = snprintf(path, size, "%s/frontier-scoundrels", data);
    } else if (home && home[0]) {
        length = snprintf(path, size, "%s/.local/share/frontier-scoundrels", home);
    }
    if (length <= 0 || (size_t)length >= size) {
        path[0] = '\0';
        return length ? error_set(error, "the data folder's path is too long")
                      : error_with_gist(error, GIST_NO_HOME, "HOME is not set");
    }
    return make_folders(path, error);
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

bool platform_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void platform_list_files(const char *folder, FileFound found, void *context)
{
    DIR *files = opendir(folder);
    struct stat status;

    if (!files) {
        return;
    }
    for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
        if (fstatat(dirfd(files), file->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            found(file->d_name, status.st_mtim.tv_sec + status.st_mtim.tv_nsec / 1e9, context);
        }
    }
    closedir(files);
}

int platform_lock(const char *path, Error *error)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (file < 0) {
        error_from_errno(error, path);
    } else if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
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

bool platform_random(void *bytes, size_t count)
{
    return getrandom(bytes, count, 0) == (ssize_t)count;
}

bool platform_has_gpu(void)
{
    glob_t found;
    bool rendering_node = glob("/dev/dri/renderD*", 0, NULL, &found) == 0;

    globfree(&found);
    return rendering_node || platform_exists("/dev/nvidia0") || platform_exists("/dev/dxg");
}

bool platform_has_display(void)
{
    const char *names[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value && value[0]) {
            return true;
        }
    }
    return false;
}

/* Left alone, glibc moves large blocks into its heap once one has been freed, and the gaps that
 * pictures leave there are never given back. */
void platform_give_back_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
    malloc_trim(0);
#endif
}
