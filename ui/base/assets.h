/* Finds the files that ship with the game, and names the ones that are missing or broken. */
#ifndef UI_BASE_ASSETS_H
#define UI_BASE_ASSETS_H

enum { ASSET_PATH_MAX = 1024, ASSET_PROBLEM_MAX = 320 };

typedef struct {
    char root[ASSET_PATH_MAX];       /* the folder that holds art/, fonts/ and sounds/ */
    char problem[ASSET_PROBLEM_MAX]; /* the latest one, or empty */
} Assets;

typedef struct {
    char text[2 * ASSET_PATH_MAX];
} AssetPath;

/* The path of root/folder/name, with the extension added. */
AssetPath asset_path(const Assets *assets, const char *folder, const char *name,
                     const char *extension);

/* Notes that a file cannot be used, for the program to tell the player. */
void asset_failed(Assets *assets, const char *path, const char *cause);

#endif
