/* One line of text while it is typed: its caret, and what an input method is composing there. */
#ifndef UI_TEXT_LINE_EDIT_H
#define UI_TEXT_LINE_EDIT_H

#include "ui/text/fonts.h"

enum { MAX_EDIT_BYTES = 256 };

typedef enum {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_BACKSPACE,
    EDIT_DELETE,
} EditKey;

typedef struct {
    size_t bytes; /* with the final zero; at most MAX_EDIT_BYTES */
    float ems;
} EditLimit;

typedef struct {
    EditLimit limit;
    char text[MAX_EDIT_BYTES];
    size_t caret; /* in bytes, and never inside a letter */
    char composing[MAX_EDIT_BYTES];
    size_t composing_caret;
    bool key_ahead; /* the letter after the caret came before the syllable that it follows */
} LineEdit;

/* With the caret at the end. */
LineEdit line_edit_of(const char *text, EditLimit limit);

void line_edit_press(LineEdit *edit, EditKey key);

/* Puts in as many whole letters as the limit allows, and ends any composing. False if that is not
 * all of them. */
bool line_edit_insert(LineEdit *edit, Fonts *fonts, const char *text);

/* `caret` counts characters, and is negative for the end. An empty text ends the composing. */
void line_edit_compose(LineEdit *edit, const char *text, int caret);

/* Moves the caret to the gap that is nearest to a place `ems` from the start. */
void line_edit_point(LineEdit *edit, Fonts *fonts, float ems);

#endif
