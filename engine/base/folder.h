/* Goes through the JSON files in a folder. */
#ifndef ENGINE_BASE_FOLDER_H
#define ENGINE_BASE_FOLDER_H

#include <stdbool.h>

/* FILENAME_MAX is 260 on Windows, which counts characters and not bytes. */
enum { MAX_PATH_BYTES = 4096 };

/* `name` is the file's, without ".json". */
typedef bool JsonFileReader(const char *path, const char *name, void *context);

/* Calls `read` for each, in order of name, and tells whether all of them returned true. Hidden
 * files are passed over, and a folder that cannot be listed counts as empty. */
bool each_json_file(const char *folder, JsonFileReader *read, void *context);

#endif
