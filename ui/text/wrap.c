#include "ui/text/wrap.h"

#include <math.h>

#include "ui/text/utf8.h"

/* A longer run of letters is no word, and may be broken anywhere. */
enum { LONGEST_WORD_BYTES = 24 };

static bool is_among(uint32_t character, const char *set)
{
    while (*set) {
        if (utf8_next(&set) == character) {
            return true;
        }
    }
    return false;
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    bool chinese = before >= 0x2E80 || after >= 0x2E80;

    if (after == ' ' || is_among(after, "，。、；：！？）》」』”’…·,.;:!?)%") ||
        is_among(before, "（《「『“‘($")) {
        return false;
    }
    return before == ' ' || chinese;
}

/* The end of the piece at `text` that cannot be broken, with the spaces after it. */
static const char *end_of_word(const char *text)
{
    uint32_t before = utf8_next(&text);

    while (*text && *text != '\n') {
        const char *next = text;
        uint32_t after = utf8_next(&next);
        if (may_break_between(before, after)) {
            break;
        }
        before = after;
        text = next;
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

/* The end of as much of `text` as fits, which is at least one character. */
static const char *end_of_fitting(Fonts *fonts, Font font, const char *text, const char *limit,
                                  float width)
{
    const char *end = text;

    for (const char *next = text; next < limit; end = next) {
        utf8_next(&next);
        width -= fonts_measure(fonts, font, end, next - end);
        if (width < 0 && end > text) {
            break;
        }
    }
    return end;
}

Wrapped wrap_text(Fonts *fonts, Font font, const char *text, float width_in_ems)
{
    Wrapped wrapped = {0};

    while (*text && wrapped.count < MAX_LINES) {
        const char *end = text;
        float used = 0;
        while (*end && *end != '\n') {
            const char *next = end_of_word(end);
            if (trimmed_length(end, next) > LONGEST_WORD_BYTES) {
                next = end_of_fitting(fonts, font, end, next, width_in_ems - used);
            }
            float reach = used + fonts_measure(fonts, font, end, trimmed_length(end, next));
            if (reach > width_in_ems && end > text) {
                break;
            }
            wrapped.widest = fmaxf(wrapped.widest, reach);
            used += fonts_measure(fonts, font, end, next - end);
            end = next;
        }
        wrapped.lines[wrapped.count++] = (Line){text, trimmed_length(text, end)};
        text = end + (*end == '\n');
    }
    return wrapped;
}
