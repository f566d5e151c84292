#include "ui/text/line_edit.h"

#include <stdio.h>

#include "engine/base/text.h"
#include "engine/base/unicode.h"
#include "ui/base/memory.h"
#include "ui/text/utf8.h"

static void copy_visible(char to[MAX_EDIT_BYTES], const char *text)
{
    char *visible = or_abort(visible_text(text));

    SDL_utf8strlcpy(to, visible, MAX_EDIT_BYTES);
    mend_line(to);
    free(visible);
}

LineEdit line_edit_of(const char *text, EditLimit limit)
{
    LineEdit edit = {limit};

    copy_visible(edit.text, text);
    edit.caret = strlen(edit.text);
    return edit;
}

static void erase(LineEdit *edit, size_t from, size_t to)
{
    memmove(edit->text + from, edit->text + to, strlen(edit->text + to) + 1);
    edit->caret = from;
}

void line_edit_press(LineEdit *edit, EditKey key)
{
    size_t before = letter_before(edit->text, edit->caret);
    size_t after = letter_after(edit->text, edit->caret);

    switch (key) {
    case EDIT_LEFT:
        edit->caret = before;
        break;
    case EDIT_RIGHT:
        edit->caret = after;
        break;
    case EDIT_HOME:
        edit->caret = 0;
        break;
    case EDIT_END:
        edit->caret = strlen(edit->text);
        break;
    case EDIT_BACKSPACE:
        erase(edit, before, edit->caret);
        break;
    case EDIT_DELETE:
        erase(edit, edit->caret, after);
        break;
    }
}

/* An accent that is typed by itself joins the letter before the caret. */
static bool insert_letter(LineEdit *edit, Fonts *fonts, const char *letter, size_t length)
{
    char line[2 * MAX_EDIT_BYTES], start[MAX_EDIT_BYTES];

    snprintf(line, sizeof line, "%.*s%.*s", (int)edit->caret, edit->text, (int)length, letter);
    copy_visible(start, line);
    size_t bytes = snprintf(line, sizeof line, "%s%s", start, edit->text + edit->caret);

    if (bytes >= edit->limit.bytes ||
        fonts_measure(fonts, FONT_BODY, line, bytes) > edit->limit.ems) {
        return false;
    }
    memcpy(edit->text, line, bytes + 1);
    edit->caret = strlen(start);
    return true;
}

static bool insert_letters(LineEdit *edit, Fonts *fonts, const char *text)
{
    char letters[MAX_EDIT_BYTES];
    size_t at = 0;

    copy_visible(letters, text);
    line_edit_compose(edit, "", 0);
    while (letters[at] && insert_letter(edit, fonts, letters + at, letter_after(letters + at, 0))) {
        at = letter_after(letters, at);
    }
    return !letters[at];
}

/* A space or a digit ends a Korean syllable, but SDL sends that key ahead of the syllable. */
bool line_edit_insert(LineEdit *edit, Fonts *fonts, const char *text)
{
    const char *composing = edit->composing;
    bool is_ahead = strlen(text) == 1 && is_korean(utf8_next(&composing));
    size_t caret = edit->caret;
    bool whole = insert_letters(edit, fonts, text);

    if (is_ahead) {
        edit->caret = caret;
    } else if (edit->key_ahead) {
        line_edit_press(edit, EDIT_RIGHT);
    }
    edit->key_ahead = is_ahead && whole;
    return whole;
}

void line_edit_compose(LineEdit *edit, const char *text, int caret)
{
    const char *place = edit->composing;

    copy_visible(edit->composing, text);
    for (int i = 0; *place && i != caret; i++) {
        utf8_next(&place);
    }
    edit->composing_caret = place - edit->composing;
}

void line_edit_point(LineEdit *edit, Fonts *fonts, float ems)
{
    float left = 0;

    for (edit->caret = 0; edit->text[edit->caret];) {
        size_t next = letter_after(edit->text, edit->caret);
        float right = fonts_offset(fonts, FONT_BODY, edit->text, next);

        if (ems < (left + right) / 2) {
            break;
        }
        edit->caret = next;
        left = right;
    }
}
