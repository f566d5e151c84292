/* The calls of Windows. The programs' manifest makes UTF-8 their code page, so the narrow calls
 * and the C library take the game's strings as they are. */
#include "src/platform/sockets.h"

#include <bcrypt.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <iphlpapi.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>

#include "src/platform/system.h"

enum { RENAME_TRIES = 25, RENAME_PAUSE_MS = 20, ADAPTER_LIST_BYTES = 256 * 1024 };

const char SYSTEM_SEPARATORS[] = "\\/:";

static UINT console_code_page; /* the one to give back */

static Gist gist_of(DWORD code)
{
    switch (code) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return GIST_DISK_FULL;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return GIST_FORBIDDEN;
    case WSAEADDRINUSE:
    case WSAEACCES: /* held exclusively, or reserved by Hyper-V */
        return GIST_PORT_TAKEN;
    default:
        return GIST_OTHER;
    }
}

/* As error_from_errno(), for a call to Windows itself. */
static bool fail(Error *error, const char *subject)
{
    DWORD code = GetLastError();
    char cause[512];

    if (!FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0,
                        cause, sizeof cause, NULL)) {
        snprintf(cause, sizeof cause, "Windows error %lu", code);
    }
    error_set(error, "%s: %.*s", subject, (int)strcspn(cause, "\r\n"), cause);
    error->gist = gist_of(code);
    return false;
}

static HANDLE handle_of(int file)
{
    return (HANDLE)_get_osfhandle(file); /* NOLINT(performance-no-int-to-ptr) */
}

static bool is_connected(FILE *stream)
{
    return _fileno(stream) >= 0 && GetFileType(handle_of(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

static void restore_console(void)
{
    fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

void platform_start(void)
{
    FILE *streams[] = {stdin, stdout, stderr};
    bool connected[] = {true, is_connected(stdout), is_connected(stderr)};

    /* The game has no console, so what is not redirected goes to that of whoever started it. */
    bool borrowed = AttachConsole(ATTACH_PARENT_PROCESS);

    for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
        if (borrowed && !connected[i]) {
            connected[i] = freopen("CONOUT$", "w", streams[i]);
        }
        if (connected[i] && is_connected(streams[i])) {
            _setmode(_fileno(streams[i]), O_BINARY);
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0); /* this C library buffers it in a pipe */
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

void platform_complain(const char *program, const Error *error)
{
    if (is_connected(stderr)) {
        fprintf(stderr, "%s: %s\n", program, error->text);
    } else {
        MessageBoxA(NULL, error->text, "Frontier Scoundrels", MB_ICONERROR);
    }
}

/* Windows has no signals for them. */
void platform_survive_failed_writes(void)
{
}

bool system_program_path(char path[MAX_PATH_BYTES])
{
    return GetModuleFileNameA(NULL, path, MAX_PATH_BYTES) > 0;
}

bool system_data_home(char path[MAX_PATH_BYTES], Error *error)
{
    return SUCCEEDED(SHGetFolderPathA(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL,
                                      SHGFP_TYPE_CURRENT, path)) ||
           error_with_gist(error, GIST_NO_HOME, "this user has no AppData folder");
}

bool platform_make_folder(const char *path)
{
    return mkdir(path) == 0 || errno == EEXIST;
}

/* A FILETIME counts tenths of a microsecond from 1601. */
static double seconds_since_1970(FILETIME time)
{
    const int64_t start_of_1970 = INT64_C(116444736000000000);

    return (double)(((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) - start_of_1970) /
           1e7;
}

void platform_list_files(const char *folder, FileFound found, void *context)
{
    char pattern[MAX_PATH_BYTES];
    WIN32_FIND_DATAA file;

    snprintf(pattern, sizeof pattern, "%s/*", folder);
    HANDLE search = FindFirstFileA(pattern, &file);

    if (search == INVALID_HANDLE_VALUE) { /* NOLINT(performance-no-int-to-ptr) */
        return;
    }
    do {
        if (!(file.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN))) {
            found(file.cFileName, seconds_since_1970(file.ftLastWriteTime), context);
        }
    } while (FindNextFileA(search, &file));
    FindClose(search);
}

int platform_open(const char *path, int flags, int permissions)
{
    return open(path, flags | O_BINARY | O_NOINHERIT, permissions & (S_IREAD | S_IWRITE));
}

/* An open file cannot be replaced, and virus scanners open each new one for a moment. */
bool platform_rename(const char *from, const char *to, const char *subject, Error *error)
{
    for (int tries = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        bool in_use =
            GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;

        if (!in_use || tries == RENAME_TRIES) {
            return fail(error, subject);
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

bool system_lock_is_taken(int file)
{
    return !LockFile(handle_of(file), 0, 0, 1, 0) && GetLastError() == ERROR_LOCK_VIOLATION;
}

bool system_flush(int file)
{
    return _commit(file) == 0;
}

/* Only files on a disk have an identity. */
bool system_identify_open(int file, FileId *id)
{
    BY_HANDLE_FILE_INFORMATION about;

    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
        !GetFileInformationByHandle(handle_of(file), &about)) {
        return false;
    }
    *id = (FileId){about.dwVolumeSerialNumber,
                   (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow, true};
    return true;
}

/* Opening a pipe would use up its connection. */
static int open_on_disk(const char *path)
{
    return system_is_stream(path) ? -1 : platform_open(path, O_RDONLY, 0);
}

bool system_identify(const char *path, FileId *id)
{
    int file = open_on_disk(path);

    if (file < 0) {
        return false;
    }
    bool known = system_identify_open(file, id);

    close(file);
    return known;
}

/* NUL, CON and named pipes all lie under \\.\ */
bool system_is_stream(const char *path)
{
    char full[MAX_PATH_BYTES] = "";

    GetFullPathNameA(path, sizeof full, full, NULL);
    return strstr(full, "\\\\.\\") == full;
}

bool system_may_write_stream(const char *path)
{
    (void)path;
    return true;
}

bool system_follow_links(char path[MAX_PATH_BYTES])
{
    DWORD attributes = GetFileAttributesA(path);

    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return true;
    }
    int file = open_on_disk(path);

    if (file >= 0) {
        GetFinalPathNameByHandleA(handle_of(file), path, MAX_PATH_BYTES, 0);
        close(file);
    }
    return file >= 0;
}

/* A new file takes its folder's. */
void system_inherit(int file, const struct stat *old)
{
    (void)file, (void)old;
}

bool platform_random(void *bytes, size_t count)
{
    return BCRYPT_SUCCESS(
        BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}

int platform_core_count(void)
{
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

/* Every desktop has Direct3D. */
bool platform_has_gpu(void)
{
    return true;
}

/* This heap gives large blocks back by itself. */
void platform_give_back_memory(void)
{
}

/* SO_REUSEADDR is not needed here, where it would let two programs share the port. */
Socket platform_open_socket(void)
{
    return (Socket)socket(AF_INET, SOCK_STREAM, 0);
}

void platform_close_socket(Socket closing)
{
    closesocket(closing);
}

bool platform_socket_failed(Error *error, const char *subject)
{
    return fail(error, subject);
}

int platform_list_interfaces(Interface *interfaces, int most)
{
    ULONG size = ADAPTER_LIST_BYTES;
    IP_ADAPTER_ADDRESSES *all = malloc(size);
    bool listed = all && GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all,
                                              &size) == ERROR_SUCCESS;
    int count = 0;

    for (const IP_ADAPTER_ADDRESSES *at = listed ? all : NULL; at && count < most; at = at->Next) {
        if (at->OperStatus == IfOperStatusUp && at->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
            at->FirstUnicastAddress) {
            const struct sockaddr_in *address =
                (const struct sockaddr_in *)at->FirstUnicastAddress->Address.lpSockaddr;

            interfaces[count++] =
                (Interface){ntohl(address->sin_addr.s_addr), !at->FirstGatewayAddress};
        }
    }
    free(all);
    return count;
}
