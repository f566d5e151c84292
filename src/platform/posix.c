/* The calls of Linux, and of macOS where they differ. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

#include "src/platform/sockets.h"
#include "src/platform/system.h"

enum { MAX_LINKS = 40 };

const char SYSTEM_SEPARATORS[] = "/";

void platform_start(void)
{
}

void platform_complain(const char *program, const Error *error)
{
    fprintf(stderr, "%s: %s\n", program, error->text);
}

void platform_survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_program_path(char path[MAX_PATH_BYTES])
{
#ifdef __APPLE__
    return _NSGetExecutablePath(path, &(uint32_t){MAX_PATH_BYTES}) == 0 &&
           system_follow_links(path);
#else
    memset(path, 0, MAX_PATH_BYTES);
    return readlink("/proc/self/exe", path, MAX_PATH_BYTES - 1) > 0;
#endif
}

bool system_data_home(char path[MAX_PATH_BYTES], Error *error)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");

    if (data && data[0] == '/') {
        snprintf(path, MAX_PATH_BYTES, "%s", data);
    } else if (home && home[0]) {
        snprintf(path, MAX_PATH_BYTES, "%s/.local/share", home);
    } else {
        return error_with_gist(error, GIST_NO_HOME, "HOME is not set");
    }
    return true;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST;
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

int platform_open(const char *path, int flags, int permissions)
{
    return open(path, flags | O_CLOEXEC, permissions);
}

bool platform_rename(const char *from, const char *to, const char *subject, Error *error)
{
    return rename(from, to) == 0 || error_from_errno(error, subject);
}

bool system_lock_is_taken(int file)
{
    return flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool system_flush(int file)
{
    return fsync(file) == 0;
}

static bool identify(const struct stat *status, FileId *id)
{
    *id = (FileId){status->st_dev, status->st_ino, S_ISREG(status->st_mode)};
    return true;
}

bool system_identify(const char *path, FileId *id)
{
    struct stat status;

    return stat(path, &status) == 0 && identify(&status, id);
}

bool system_identify_open(int file, FileId *id)
{
    struct stat status;

    return fstat(file, &status) == 0 && identify(&status, id);
}

bool system_is_stream(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || strstr(path, "/dev/fd/") == path ||
            strstr(path, "/proc/") == path);
}

bool system_may_write_stream(const char *path)
{
    return access(path, W_OK) == 0;
}

bool system_follow_links(char path[MAX_PATH_BYTES])
{
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[MAX_PATH_BYTES] = "";

        if (readlink(path, link, sizeof link - 1) < 0) {
            return errno == EINVAL || errno == ENOENT;
        }
        size_t kept = link[0] == '/' ? 0 : platform_file_name(path) - path;

        if (!copy_path(path + kept, MAX_PATH_BYTES - kept, link)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

void system_inherit(int file, const struct stat *old)
{
    (void)!fchown(file, old->st_uid, old->st_gid);
    fchmod(file, old->st_mode & ACCESSPERMS);
}

bool platform_random(void *bytes, size_t count)
{
    return getentropy(bytes, count) == 0;
}

int platform_core_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

/* Only Linux runs desktops without one. Asking OpenGL itself would load the emulator. */
bool platform_has_gpu(void)
{
#ifdef __linux__
    glob_t found;
    bool rendering_node = glob("/dev/dri/renderD*", 0, NULL, &found) == 0;

    globfree(&found);
    return rendering_node || platform_exists("/dev/nvidia0") || platform_exists("/dev/dxg");
#else
    return true;
#endif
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

Socket platform_open_socket(void)
{
    int opened = socket(AF_INET, SOCK_STREAM, 0);

    if (opened >= 0) {
        fcntl(opened, F_SETFD, FD_CLOEXEC);
        setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    }
    return opened;
}

void platform_close_socket(Socket closing)
{
    close((int)closing);
}

bool platform_socket_failed(Error *error, const char *subject)
{
    return error_from_errno(error, subject);
}

int platform_list_interfaces(Interface *interfaces, int most)
{
    struct ifaddrs *all;
    int count = 0;

    if (getifaddrs(&all) != 0) {
        return 0;
    }
    for (const struct ifaddrs *at = all; at && count < most; at = at->ifa_next) {
        bool usable = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        const struct sockaddr_in *address = (const struct sockaddr_in *)at->ifa_addr;

        if (usable && address && address->sin_family == AF_INET) {
            interfaces[count++] = (Interface){ntohl(address->sin_addr.s_addr)};
        }
    }
    freeifaddrs(all);
    return count;
}
