#include "ui/text/font_files.h"

#include <unistd.h>

static const struct {
    const char *name;
    bool on_demand;
    uint32_t first; /* no character below this is a reason to open it */
} OWN_FILES[FIRST_ADDED_FILE] = {
    [FILE_SIGN] = {"rye.woff"},
    [FILE_BODY] = {"zilla-slab.ttf"},
    [FILE_CHINESE] = {"noto-sans-sc.otf"},
    [FILE_EAST_ASIAN] = {"noto-sans-cjk.otf", true, 0x2100},
    [FILE_SLAB] = {"roboto-slab.otf", true},
    [FILE_SERIF] = {"noto-serif.ttf", true},
};

static TTF_Font *open_face(const FontFile *file, const char *path, size_t size)
{
    return file->bytes
               ? TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)size), true, MEASURING_SIZE)
               : TTF_OpenFont(path, MEASURING_SIZE);
}

/* FreeType seeks and reads for every glyph, so a font that draws whole screens is kept in memory.
 */
static bool open_file(FontFile *file, Assets *assets, const char *path, bool in_memory)
{
    size_t size = 0;

    file->tried = true;
    file->bytes = in_memory ? SDL_LoadFile(path, &size) : NULL;
    file->measuring = open_face(file, path, size);
    file->drawing = file->measuring ? open_face(file, path, size) : NULL;
    if (!file->drawing) {
        asset_failed(assets, path,
                     access(path, R_OK) == 0 ? "it is cut short, or is not a font"
                                             : "the file cannot be opened");
        return false;
    }
    TTF_SetFontHinting(file->drawing, TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

static bool open_own_file(FontFiles *files, FontFileId id)
{
    AssetPath path = asset_path(files->assets, "fonts", OWN_FILES[id].name, "");

    return open_file(&files->list[id], files->assets, path.text, !OWN_FILES[id].on_demand);
}

bool font_files_open(FontFiles *files, Assets *assets)
{
    bool opened = true;

    *files = (FontFiles){assets, FIRST_ADDED_FILE};
    for (FontFileId id = 0; opened && id < FIRST_ADDED_FILE; id++) {
        opened = OWN_FILES[id].on_demand || open_own_file(files, id);
    }
    for (Language language = 0; opened && language < language_count(); language++) {
        AssetPath path = asset_path(assets, "fonts", language_code(language), ".ttf");

        opened = access(path.text, F_OK) != 0 ||
                 open_file(&files->list[files->count++], assets, path.text, true);
    }
    return opened;
}

void font_files_close(FontFiles *files)
{
    for (FontFile *file = files->list; file < files->list + files->count; file++) {
        TTF_CloseFont(file->measuring);
        TTF_CloseFont(file->drawing);
        SDL_free(file->bytes);
    }
}

bool font_file_has(FontFiles *files, FontFileId id, uint32_t character)
{
    const FontFile *file = &files->list[id];

    if (id < FIRST_ADDED_FILE && character < OWN_FILES[id].first) {
        return false;
    }
    if (!file->tried) {
        open_own_file(files, id);
    }
    return file->drawing && TTF_GlyphIsProvided32(file->measuring, character);
}
