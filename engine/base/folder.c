#include "engine/base/folder.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = sizeof((struct dirent *)NULL)->d_name };

static bool is_json(const char *name)
{
    const char *extension = strrchr(name, '.');

    return name[0] != '.' && extension && strcmp(extension, ".json") == 0;
}

/* Replaces the name by the next in order. The folders are small, and Windows has no scandir(). */
static bool step_to_next(DIR *files, char name[NAME_BYTES])
{
    char next[NAME_BYTES] = "";

    rewinddir(files);
    for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
        if (is_json(file->d_name) && strcmp(file->d_name, name) > 0 &&
            (!next[0] || strcmp(file->d_name, next) < 0)) {
            snprintf(next, sizeof next, "%s", file->d_name);
        }
    }
    memcpy(name, next, sizeof next);
    return name[0];
}

bool each_json_file(const char *folder, JsonFileReader *read, void *context)
{
    DIR *files = opendir(folder);
    char name[NAME_BYTES] = "";
    bool all_read = true;

    if (!files) {
        return true;
    }
    while (step_to_next(files, name)) {
        char path[MAX_PATH_BYTES], stem[NAME_BYTES];

        snprintf(path, sizeof path, "%s/%s", folder, name);
        snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(".json")), name);
        all_read &= read(path, stem, context);
    }
    closedir(files);
    return all_read;
}
