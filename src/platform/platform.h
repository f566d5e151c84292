/* What the programs ask of the operating system. Paths are UTF-8, and "/" divides them everywhere.
 * posix.c and windows.c hold each system's calls; files.c and writing.c build on them. */
#ifndef SRC_PLATFORM_PLATFORM_H
#define SRC_PLATFORM_PLATFORM_H

#include <stddef.h>
#include <stdio.h>

#include "engine/base/error.h"

/* The first thing that a program calls. Its standard streams then carry plain bytes. */
void platform_start(void);

/* Gives the last words of a program that fails: on its standard error, or else in a box. */
void platform_complain(const char *program, const Error *error);

/* From now on, a reader that hangs up or a limit on file size is an error like any other. */
void platform_survive_failed_writes(void);

/* The game's assets: beside an installed program, or else in the source tree. */
void platform_assets_folder(char *path, size_t size);

/* The user's data folder for this game, made if need be. */
bool platform_data_folder(char *path, size_t size, Error *error);

/* True if it is there afterwards. */
bool platform_make_folder(const char *path);

bool platform_exists(const char *path);

/* What follows the last folder in a path that the user gave. */
const char *platform_file_name(const char *path);

/* Calls `found` for each plain file in a folder. `written` is in seconds since 1970. */
typedef void (*FileFound)(const char *name, double written, void *context);
void platform_list_files(const char *folder, FileFound found, void *context);

/* open(), for a file of bytes that no other program inherits. */
int platform_open(const char *path, int flags, int permissions);

/* A new file to write. If the name is taken, returns NULL with errno at EEXIST. */
FILE *platform_create(const char *path);

/* Replaces any file at `to`, in one step. An error begins with `subject`. */
bool platform_rename(const char *from, const char *to, const char *subject, Error *error);

/* Replaces a data folder's file in one step: after a crash it is either all old or all new. */
bool platform_write_atomically(const char *path, const char *text, Error *error);

/* The same, for a path that the user gave. Symbolic links are followed, and the file keeps its
 * POSIX permissions. A device, a pipe or the program's own output is written to, not replaced. */
bool platform_write_user_file(const char *path, const char *text, Error *error);

/* Finds out beforehand whether that could begin, and changes nothing. */
bool platform_check_user_file(const char *path, Error *error);

/* Whether both paths lead to one plain file, by whatever spelling or link. */
bool platform_same_file(const char *first, const char *second);

/* Whether the path leads to the plain file that is the standard input. */
bool platform_is_input(const char *path);

/* Holds a lock until it is given back or the program ends. Returns -1 if it cannot be had. */
int platform_lock(const char *path, Error *error);
void platform_unlock(int lock);

/* Up to 256 bytes from the system's random source. */
bool platform_random(void *bytes, size_t count);

int platform_core_count(void);

/* False where OpenGL would be emulated, which is slower and larger than SDL's software renderer. */
bool platform_has_gpu(void);

/* Returns the gaps in the heap to the system, and from now on large blocks as they are freed. */
void platform_give_back_memory(void);

#endif
