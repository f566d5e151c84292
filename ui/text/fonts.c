#include "ui/text/fonts.h"

#include <unistd.h>

#include "engine/cards/language.h"
#include "ui/base/memory.h"
#include "ui/text/icons.h"
#include "ui/text/utf8.h"

enum { MEASURING_SIZE = 256, LATIN_END = 0x250, FIRST_IDEOGRAPHIC = 0x2E80, MAX_RUNS = 48 };

static const char *const FILES[FONT_COUNT] = {
    [FONT_BODY] = "zilla-slab.ttf",
    [FONT_SIGN] = "rye.woff",
    [FONT_CHINESE] = "noto-sans-sc.otf",
};

/* After the game's own fonts come those that added languages bring. */
enum { MAX_FONTS = FONT_COUNT + MAX_LANGUAGES };

/* Resizing a font empties its glyph cache, so measuring has a copy of its own. */
struct Fonts {
    int count;
    void *files[MAX_FONTS]; /* in memory, since FreeType would seek and read for every glyph */
    TTF_Font *measuring[MAX_FONTS];
    TTF_Font *drawing[MAX_FONTS];
    float advances[FONT_COUNT][LATIN_END];
};

/* A stretch of a line that one font draws. */
typedef struct {
    SDL_Surface *surface;
    int ascent;
} Run;

static TTF_Font *open_face(const void *file, size_t size)
{
    return file ? TTF_OpenFontRW(SDL_RWFromConstMem(file, (int)size), true, MEASURING_SIZE) : NULL;
}

static bool add_font(Fonts *fonts, Assets *assets, const char *path)
{
    int font = fonts->count++;
    size_t size = 0;

    fonts->files[font] = SDL_LoadFile(path, &size);
    fonts->measuring[font] = open_face(fonts->files[font], size);
    fonts->drawing[font] = open_face(fonts->files[font], size);
    if (!fonts->measuring[font] || !fonts->drawing[font]) {
        asset_failed(assets, path,
                     fonts->files[font] ? "it is cut short, or is not a font"
                                        : "the file cannot be opened");
        return false;
    }
    TTF_SetFontHinting(fonts->drawing[font], TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

Fonts *fonts_open(Assets *assets)
{
    if (TTF_Init() != 0) {
        asset_failed(assets, "fonts", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = allocate(sizeof *fonts);
    bool opened = true;

    for (Font font = 0; opened && font < FONT_COUNT; font++) {
        opened = add_font(fonts, assets, asset_path(assets, "fonts", FILES[font], "").text);
    }
    for (Language language = 0; opened && language < language_count(); language++) {
        AssetPath path = asset_path(assets, "fonts", language_code(language), ".ttf");

        opened = access(path.text, F_OK) != 0 || add_font(fonts, assets, path.text);
    }
    if (!opened) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (int font = 0; font < fonts->count; font++) {
        TTF_CloseFont(fonts->measuring[font]);
        TTF_CloseFont(fonts->drawing[font]);
        SDL_free(fonts->files[font]);
    }
    free(fonts);
    TTF_Quit();
}

/* The Chinese font, unless only an added language's has the character. */
static Font last_resort(const Fonts *fonts, uint32_t character)
{
    for (int font = FONT_COUNT; font < fonts->count; font++) {
        if (TTF_GlyphIsProvided32(fonts->measuring[font], character) &&
            !TTF_GlyphIsProvided32(fonts->measuring[FONT_CHINESE], character)) {
            return font;
        }
    }
    return FONT_CHINESE;
}

static Font font_for(const Fonts *fonts, Font wanted, uint32_t character)
{
    if (character < 0x7F) {
        return wanted;
    }
    if (character >= FIRST_IDEOGRAPHIC) {
        return last_resort(fonts, character);
    }
    if (TTF_GlyphIsProvided32(fonts->measuring[wanted], character)) {
        return wanted;
    }
    return TTF_GlyphIsProvided32(fonts->measuring[FONT_BODY], character)
               ? FONT_BODY
               : last_resort(fonts, character);
}

bool fonts_have(Fonts *fonts, uint32_t character)
{
    return TTF_GlyphIsProvided32(fonts->measuring[font_for(fonts, FONT_BODY, character)],
                                 character);
}

static float advance_of(Fonts *fonts, Font wanted, uint32_t character)
{
    int advance = 0;

    if (is_icon_character(character)) {
        return icon_width(character - FIRST_ICON_CHARACTER);
    }
    if (character >= FIRST_IDEOGRAPHIC) {
        return 1;
    }
    if (character < LATIN_END && fonts->advances[wanted][character] > 0) {
        return fonts->advances[wanted][character];
    }
    TTF_GlyphMetrics32(fonts->measuring[font_for(fonts, wanted, character)], character, NULL, NULL,
                       NULL, NULL, &advance);
    if (character < LATIN_END) {
        fonts->advances[wanted][character] = (float)advance / MEASURING_SIZE;
    }
    return (float)advance / MEASURING_SIZE;
}

float fonts_measure(Fonts *fonts, Font font, const char *text, size_t length)
{
    float width = 0;

    for (const char *end = text + length; text < end;) {
        width += advance_of(fonts, font, utf8_next(&text));
    }
    return width;
}

/* Renders as much of *text as one font can draw, and steps over it. */
static Run render_run(Fonts *fonts, Font wanted, const char **text, int size, int outline)
{
    const char *start = *text;
    Font font = font_for(fonts, wanted, utf8_next(text));

    for (const char *next = *text; *next && font_for(fonts, wanted, utf8_next(&next)) == font;) {
        *text = next;
    }
    char *run = or_abort(strndup(start, *text - start));
    TTF_Font *face = fonts->drawing[font];
    TTF_SetFontOutline(face, 0);
    TTF_SetFontSize(face, size);
    int ascent = TTF_FontAscent(face) + outline;
    TTF_SetFontOutline(face, outline);
    SDL_Surface *surface = TTF_RenderUTF8_Blended(face, run, (SDL_Color){255, 255, 255, 255});
    free(run);
    return (Run){surface, ascent};
}

SDL_Surface *fonts_render(Fonts *fonts, Font font, const char *text, int size, int outline)
{
    Run runs[MAX_RUNS];
    int count = 0, width = 2 * outline;

    while (*text && count < MAX_RUNS) {
        runs[count] = render_run(fonts, font, &text, size, outline);
        if (runs[count].surface) {
            width += runs[count++].surface->w - 2 * outline;
        }
    }
    int half = size * 4 / 5 + outline, baseline = half + size * 35 / 100;
    SDL_Surface *line =
        SDL_CreateRGBSurfaceWithFormat(0, width, 2 * half, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(line, NULL, 0x00FFFFFF);
    for (int i = 0, x = 0; i < count; i++) {
        SDL_BlitSurface(runs[i].surface, NULL, line,
                        &(SDL_Rect){x, baseline - runs[i].ascent, 0, 0});
        x += runs[i].surface->w - 2 * outline;
        SDL_FreeSurface(runs[i].surface);
    }
    return line;
}
