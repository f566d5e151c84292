/* The game's calls that depend on the operating system, but for the phones' in src/phones/net. */
#ifndef SRC_PLATFORM_PLATFORM_H
#define SRC_PLATFORM_PLATFORM_H

#include <stddef.h>

#include "engine/base/error.h"

/* The user's data folder for this game, made if need be. */
bool platform_data_folder(char *path, size_t size, Error *error);

/* True if it is there afterwards. */
bool platform_make_folder(const char *path);

bool platform_exists(const char *path);

/* Calls `found` for each plain file in a folder. `written` is in seconds since 1970. */
typedef void (*FileFound)(const char *name, double written, void *context);
void platform_list_files(const char *folder, FileFound found, void *context);

/* Replaces a data folder's file in one step: after a crash it is either all old or all new. */
bool platform_write_atomically(const char *path, const char *text, Error *error);

/* The same, for a path that the user gave. Symbolic links are followed, and the file keeps its
 * permissions. A device, a pipe or the program's own output is written to, not replaced. */
bool platform_write_user_file(const char *path, const char *text, Error *error);

/* Finds out beforehand whether that could begin, and changes nothing. */
bool platform_check_user_file(const char *path, Error *error);

/* Whether both paths lead to one plain file, by whatever spelling or link. */
bool platform_same_file(const char *first, const char *second);

/* Holds a lock until it is given back or the program ends. Returns -1 if it cannot be had. */
int platform_lock(const char *path, Error *error);
void platform_unlock(int lock);

/* From the system's random source. */
bool platform_random(void *bytes, size_t count);

/* Without one, OpenGL is emulated, and is slower and larger than SDL's own software renderer. */
bool platform_has_gpu(void);

bool platform_has_display(void);

/* Returns the gaps in the heap to the system, and from now on large blocks as they are freed. */
void platform_give_back_memory(void);

#endif
