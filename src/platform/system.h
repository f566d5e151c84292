/* What files.c and writing.c need from each system's own file. Failures leave their cause in errno.
 */
#ifndef SRC_PLATFORM_SYSTEM_H
#define SRC_PLATFORM_SYSTEM_H

#include <stdint.h>
#include <sys/stat.h>

#include "engine/base/folder.h"
#include "src/platform/platform.h"

/* The characters that may come before a file's name. */
extern const char SYSTEM_SEPARATORS[];

bool system_program_path(char path[MAX_PATH_BYTES]);

/* The folder in which the user's programs keep their data. */
bool system_data_home(char path[MAX_PATH_BYTES], Error *error);

/* Whether another program holds a lock on the file. If not, this one now does. */
bool system_lock_is_taken(int file);

/* Waits until what was written is on the disk. */
bool system_flush(int file);

typedef struct {
    uint64_t device, number;
    bool is_plain;
} FileId;

bool system_identify(const char *path, FileId *id);
bool system_identify_open(int file, FileId *id);

/* A device, a pipe, or a file that was handed over open: a new file would not reach its reader. */
bool system_is_stream(const char *path);

/* As far as can be told without opening it. */
bool system_may_write_stream(const char *path);

/* Unlike realpath(), this also accepts a file that is yet to be made. */
bool system_follow_links(char path[MAX_PATH_BYTES]);

/* Gives the file the old one's owner and permissions, as far as this user and the system allow. */
void system_inherit(int file, const struct stat *old);

/* From files.c. */
bool copy_path(char *to, size_t size, const char *from);
bool leads_to_open_file(const char *path, int file);

#endif
