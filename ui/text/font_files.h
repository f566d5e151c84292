/* The font files. Those that only names and home-made cards need are opened when first asked for.
 */
#ifndef UI_TEXT_FONT_FILES_H
#define UI_TEXT_FONT_FILES_H

#include <SDL_ttf.h>
#include <stdbool.h>

#include "engine/cards/language.h"
#include "ui/base/assets.h"

/* From FILE_BODY on, this is the order in which they stand in for one another. */
typedef enum {
    FILE_SIGN,
    FILE_BODY,
    FILE_CHINESE,
    FILE_EAST_ASIAN,
    FILE_SLAB,
    FILE_SERIF,
    FIRST_ADDED_FILE, /* those that added languages bring */
    MAX_FONT_FILES = FIRST_ADDED_FILE + MAX_LANGUAGES,
} FontFileId;

enum { MEASURING_SIZE = 256 };

/* Resizing a font empties its glyph cache, so measuring has a copy of its own. */
typedef struct {
    bool tried;
    void *bytes;
    TTF_Font *measuring;
    TTF_Font *drawing;
} FontFile;

typedef struct {
    Assets *assets;
    int count;
    FontFile list[MAX_FONT_FILES];
} FontFiles;

/* False, with the problem noted in `assets`, if one that every launch needs cannot be opened. */
bool font_files_open(FontFiles *files, Assets *assets);
void font_files_close(FontFiles *files);

/* A file that turns out to be broken is noted in the assets, once, and has nothing. */
bool font_file_has(FontFiles *files, FontFileId id, uint32_t character);

#endif
