#include "ui/text/wrap.h"

#include <math.h>
#include <unictype.h>
#include <unilbrk.h>
#include <unistr.h>

#include "engine/base/hash.h"
#include "engine/base/unicode.h"
#include "ui/base/memory.h"
#include "ui/text/utf8.h"

/* A longer run of letters is no word, and may be broken anywhere. */
enum { LONGEST_WORD = 24 };

/* In a narrower line, two hanzi and their punctuation might not fit together. */
enum { LEAST_EMS_FOR_A_PAIR = 5 };

typedef struct {
    Fonts *fonts;
    Font font;
    float width;
    const char *text;
    char *breaks; /* for each byte, whether Unicode's rules let a line start there */
} Paragraph;

static bool is_sign(uint32_t character)
{
    return character == '+' || character == U'−';
}

/* Whether `text` is one hanzi, with no more than punctuation before the paragraph ends. */
static bool is_last_hanzi(const char *text)
{
    if (!uc_is_property_ideographic(utf8_next(&text))) {
        return false;
    }
    while (*text && *text != '\n') {
        if (!uc_is_property_punctuation(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

/* The end of the piece at `text` that is kept together, with the spaces after it. Beyond Unicode's
 * rules, a Korean word stays whole, a sign stays with its amount, no line starts with the dot
 * between names, and no hanzi is left alone on the last line. */
static const char *end_of_word(const Paragraph *paragraph, const char *text)
{
    uint32_t before = utf8_next(&text);

    for (const char *next = text; *text && *text != '\n'; text = next) {
        uint32_t after = utf8_next(&next);

        if (paragraph->breaks[text - paragraph->text] == UC_BREAK_POSSIBLE && after != U'·' &&
            !(is_korean(before) && is_korean(after)) && !is_sign(before) &&
            !(paragraph->width >= LEAST_EMS_FOR_A_PAIR && is_last_hanzi(text))) {
            break;
        }
        before = after;
    }
    return text;
}

static size_t trimmed_length(const char *start, const char *end)
{
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return end - start;
}

static float ink_width(const Paragraph *paragraph, const char *start, const char *end)
{
    return fonts_measure(paragraph->fonts, paragraph->font, start, trimmed_length(start, end));
}

static bool must_be_split(const Paragraph *paragraph, const char *word, const char *end)
{
    const char *first = word;

    if (is_korean(utf8_next(&first))) {
        return ink_width(paragraph, word, end) > paragraph->width;
    }
    return u8_mbsnlen((const uint8_t *)word, trimmed_length(word, end)) > LONGEST_WORD;
}

/* The end of as much of `word` as fits in `room`, which is at least one letter. */
static const char *end_of_fitting(const Paragraph *paragraph, const char *word, const char *limit,
                                  float room)
{
    const char *end = word + letter_after(word, 0);

    while (end < limit && ink_width(paragraph, word, end + letter_after(end, 0)) <= room) {
        end += letter_after(end, 0);
    }
    return end;
}

/* Adds the line that starts at `text`, and returns where the next one does. */
static const char *add_line(Wrapped *wrapped, const Paragraph *paragraph, const char *text)
{
    const char *end = text;
    float used = 0;

    while (*end && *end != '\n') {
        const char *next = end_of_word(paragraph, end);

        if (must_be_split(paragraph, end, next)) {
            next = end_of_fitting(paragraph, end, next, paragraph->width - used);
        }
        float reach = used + ink_width(paragraph, end, next);
        if (reach > paragraph->width && end > text) {
            break;
        }
        wrapped->widest = fmaxf(wrapped->widest, reach);
        used += fonts_measure(paragraph->fonts, paragraph->font, end, next - end);
        end = next;
    }
    wrapped->lines[wrapped->count++] = (Line){text, trimmed_length(text, end)};
    return end + (*end == '\n');
}

Wrapped wrap_text(Fonts *fonts, Font font, const char *text, float width_in_ems)
{
    size_t length = strlen(text);
    Paragraph paragraph = {fonts, font, width_in_ems, text, allocate(length + 1)};
    Wrapped wrapped = {0};

    u8_possible_linebreaks((const uint8_t *)text, length, "UTF-8", paragraph.breaks);
    while (*text && wrapped.count < MAX_LINES) {
        text = add_line(&wrapped, &paragraph, text);
    }
    free(paragraph.breaks);
    return wrapped;
}

static KeptWrap keep(uint64_t key, const Wrapped *wrapped, const char *text)
{
    KeptWrap kept = {key, wrapped->widest, wrapped->count};

    for (int i = 0; i < wrapped->count; i++) {
        kept.starts[i] = wrapped->lines[i].start - text;
        kept.lengths[i] = wrapped->lines[i].length;
    }
    return kept;
}

static Wrapped recall(const KeptWrap *kept, const char *text)
{
    Wrapped wrapped = {.count = kept->count, .widest = kept->widest};

    for (int i = 0; i < kept->count; i++) {
        wrapped.lines[i] = (Line){text + kept->starts[i], kept->lengths[i]};
    }
    return wrapped;
}

Wrapped wrap_again(KeptWrap kept[KEPT_WRAPS], Fonts *fonts, Font font, const char *text,
                   float width_in_ems)
{
    uint32_t width;

    memcpy(&width, &width_in_ems, sizeof width);

    uint64_t key = hash_text(hash_number(hash_number(HASH_START, font), width), text);
    KeptWrap *place = &kept[key % KEPT_WRAPS];

    if (place->key == key) {
        return recall(place, text);
    }
    Wrapped wrapped = wrap_text(fonts, font, text, width_in_ems);

    if (wrapped.count <= KEPT_LINES && strlen(text) <= UINT8_MAX) {
        *place = keep(key, &wrapped, text);
    }
    return wrapped;
}
