#include "engine/base/folder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_json(const struct dirent *file)
{
    const char *extension = strrchr(file->d_name, '.');

    return file->d_name[0] != '.' && extension && strcmp(extension, ".json") == 0;
}

bool each_json_file(const char *folder, JsonFileReader *read, void *context)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_json, alphasort);
    bool all_read = true;

    for (int i = 0; i < count; i++) {
        char *name = files[i]->d_name;
        char path[FILENAME_MAX];

        snprintf(path, sizeof path, "%s/%s", folder, name);
        name[strlen(name) - strlen(".json")] = '\0';
        all_read &= read(path, name, context);
        free(files[i]);
    }
    free((void *)files);
    return all_read;
}
