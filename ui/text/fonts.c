#include "ui/text/fonts.h"

#include "ui/base/memory.h"
#include "ui/gfx/raster/pixels.h"
#include "ui/text/font_files.h"
#include "ui/text/icons.h"
#include "ui/text/stencils.h"
#include "ui/text/utf8.h"

enum { ASCII_END = 0x7F, MAX_WORDS = 512, NO_FILE = MAX_FONT_FILES };

/* What is drawn for a character that no font has. It is in the Chinese font. */
static const char BOX[] = "□";

struct Fonts {
    FontFiles files;
    Stencils stencils;
    float ascii_advances[MAX_FONT_FILES][ASCII_END];
};

/* A line's words, each where it is to be printed. */
typedef struct {
    int size, outline;
    const Stencil *words[MAX_WORDS];
    int places[MAX_WORDS];
    int count;
    float pen;
} Galley;

Fonts *fonts_open(Assets *assets)
{
    if (TTF_Init() != 0) {
        asset_failed(assets, "fonts", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = allocate(sizeof *fonts);

    if (!font_files_open(&fonts->files, assets)) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (fonts) {
        stencils_clear(&fonts->stencils);
        font_files_close(&fonts->files);
        free(fonts);
        TTF_Quit();
    }
}

/* A letter or an accent of Latin, Greek or Cyrillic. */
static bool is_in_words(uint32_t character)
{
    return (character < ASCII_END && SDL_isalpha((int)character)) ||
           (character >= 0xC0 && character < 0x530) || (character >= 0x1D00 && character < 0x2000);
}

/* The end of the word at `text`, or of its first character if no word starts there. */
static const char *end_of_piece(const char *text, const char *limit)
{
    bool is_word = is_in_words(utf8_next(&text));

    for (const char *next = text; is_word && next < limit && is_in_words(utf8_next(&next));) {
        text = next;
    }
    return text;
}

/* Every font has these. */
static bool is_plain(uint32_t character)
{
    return (character >= ' ' && character < ASCII_END) || character == '\n' ||
           is_icon_character(character);
}

static bool has_all(Fonts *fonts, FontFileId file, const char *text, const char *end)
{
    while (text < end) {
        uint32_t character = utf8_next(&text);

        if (!is_plain(character) && !font_file_has(&fonts->files, file, character)) {
            return false;
        }
    }
    return true;
}

static int first_file_with(Fonts *fonts, Font font, const char *text, const char *end)
{
    for (int file = font == FONT_SIGN ? FILE_SIGN : FILE_BODY; file < fonts->files.count; file++) {
        if (has_all(fonts, file, text, end)) {
            return file;
        }
    }
    return NO_FILE;
}

/* Steps over a word or a character, and returns the file that draws it. A word keeps to one font
 * if any has all of it, or an accented letter would stand out from its neighbours. */
static int next_piece(Fonts *fonts, Font font, const char **text, const char *limit)
{
    const char *start = *text;
    int file = first_file_with(fonts, font, start, *text = end_of_piece(start, limit));

    if (file == NO_FILE) {
        *text = start;
        utf8_next(text);
        file = first_file_with(fonts, font, start, *text);
    }
    return file;
}

bool fonts_have(Fonts *fonts, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        if (next_piece(fonts, FONT_BODY, &text, end) == NO_FILE) {
            return false;
        }
    }
    return true;
}

Font fonts_suiting(Fonts *fonts, Font wanted, const char *text)
{
    while (wanted == FONT_SIGN && *text) {
        uint32_t character = utf8_next(&text);

        if (character >= ASCII_END && is_in_words(character) &&
            !font_file_has(&fonts->files, FILE_SIGN, character)) {
            return FONT_BODY;
        }
    }
    return wanted;
}

static float look_up_advance(Fonts *fonts, int file, uint32_t character)
{
    int advance = 0;

    TTF_GlyphMetrics32(fonts->files.list[file].measuring, character, NULL, NULL, NULL, NULL,
                       &advance);
    return (float)advance / MEASURING_SIZE;
}

static bool is_hanzi(uint32_t character)
{
    return character >= 0x3400 && character <= 0x9FFF;
}

static float advance_of(Fonts *fonts, int file, uint32_t character)
{
    if (is_hanzi(character) || file == NO_FILE) {
        return 1;
    }
    if (is_icon_character(character)) {
        return icon_width(character - FIRST_ICON_CHARACTER);
    }
    if (character >= ASCII_END) {
        return look_up_advance(fonts, file, character);
    }
    float *known = &fonts->ascii_advances[file][character];
    if (*known == 0) {
        *known = look_up_advance(fonts, file, character);
    }
    return *known;
}

float fonts_measure(Fonts *fonts, Font font, const char *text, size_t length)
{
    const char *end = text + length, *plain = text;
    float width = 0;

    while (plain < end && is_plain((unsigned char)*plain)) {
        plain++;
    }
    while (plain == end && text < end) { /* most text, which needs no search for a font */
        width += advance_of(fonts, font == FONT_SIGN ? FILE_SIGN : FILE_BODY, *text++);
    }
    for (const char *next = text; text < end;) {
        int file = next_piece(fonts, font, &next, end);

        while (text < next) {
            width += advance_of(fonts, file, utf8_next(&text));
        }
    }
    return width;
}

/* Steps over as much as one file draws, or else over one box, and returns the file. */
static int next_run(Fonts *fonts, Font font, const char **text)
{
    const char *limit = *text + strlen(*text);
    int file = next_piece(fonts, font, text, limit);

    for (const char *next = *text;
         file != NO_FILE && *next && next_piece(fonts, font, &next, limit) == file;) {
        *text = next;
    }
    return file;
}

static char *copy_run(const char *start, const char *end)
{
    return memcpy(allocate(end - start + 1), start, end - start);
}

static float kerned_width(Fonts *fonts, int file, const char *start, const char *end)
{
    char *run = copy_run(start, end);
    int width = 0;

    TTF_SizeUTF8(fonts->files.list[file].measuring, run, &width, NULL);
    free(run);
    return (float)width / MEASURING_SIZE;
}

float fonts_offset(Fonts *fonts, Font font, const char *text, size_t at)
{
    float offset = 0;

    for (const char *end = text + at; text < end;) {
        const char *start = text;
        int file = next_run(fonts, font, &text);

        offset += file == NO_FILE ? 1 : kerned_width(fonts, file, start, SDL_min(text, end));
    }
    return offset;
}

/* The end of a hanzi, or else of a word with the spaces before it. Small type is not cut at its
 * spaces, which would look uneven once rounded to whole pixels. */
static const char *end_of_stencil(const char *text, const char *limit, int size)
{
    enum { LEAST_SIZE_TO_CUT = 20 };
    uint32_t before = utf8_next(&text);

    for (const char *next = text; text < limit && !is_hanzi(before); text = next) {
        uint32_t after = utf8_next(&next);

        if (is_hanzi(after) || (after == ' ' && before != ' ' && size >= LEAST_SIZE_TO_CUT)) {
            break;
        }
        before = after;
    }
    return text;
}

/* Sets a stretch of a line that one font draws. */
static void set_run(Fonts *fonts, Galley *galley, int file, const char *text, const char *limit)
{
    for (const char *end; text < limit && galley->count < MAX_WORDS; text = end) {
        char *word = copy_run(text, end = end_of_stencil(text, limit, galley->size));
        const Stencil *stencil = stencil_for(&fonts->stencils, &fonts->files.list[file], word,
                                             galley->size, galley->outline);

        galley->words[galley->count] = stencil;
        galley->places[galley->count++] = lroundf(galley->pen);
        galley->pen +=
            end < limit ? stencil->advance : SDL_max(stencil->w - 2 * galley->outline, 0);
        free(word);
    }
}

/* Only the rows that have ink get pixels. */
static Image print_galley(const Galley *galley)
{
    int half = galley->size * 4 / 5 + galley->outline, baseline = half + galley->size * 35 / 100;
    Image line = {.w = lroundf(galley->pen) + 2 * galley->outline, .h = 2 * half};
    SDL_Rect inked = {0};

    for (int i = 0; i < galley->count; i++) {
        const Stencil *word = galley->words[i];

        SDL_UnionRect(&inked, &(SDL_Rect){0, baseline + word->top, line.w, word->h}, &inked);
    }
    if (SDL_IntersectRect(&inked, &(SDL_Rect){0, 0, line.w, line.h}, &inked)) {
        line.inked = inked;
        line.surface = blank_surface(inked.w, inked.h);
        SDL_FillRect(line.surface, NULL, 0x00FFFFFF);
        for (int i = 0; i < galley->count; i++) {
            stencil_print(galley->words[i], line.surface, galley->places[i], baseline - inked.y);
        }
    }
    return line;
}

Image fonts_render(Fonts *fonts, Font font, const char *text, int size, int outline)
{
    Galley galley = {size, outline};

    stencils_sweep(&fonts->stencils);
    while (*text) {
        const char *start = text;
        int file = next_run(fonts, font, &text);

        if (file == NO_FILE) {
            set_run(fonts, &galley, FILE_CHINESE, BOX, BOX + strlen(BOX));
        } else {
            set_run(fonts, &galley, file, start, text);
        }
    }
    return print_galley(&galley);
}
