/* The jobs on text that need Unicode's tables. Each new string is for free(), or NULL if memory
 * has run out. */
#ifndef ENGINE_BASE_UNICODE_H
#define ENGINE_BASE_UNICODE_H

#include <stddef.h>

/* What is seen of a text: accents are joined to their letters (NFC), and characters that have no
 * shape, such as joiners and marks of direction, are left out. */
char *visible_text(const char *text);

/* Any bytes as one line of visible text. Each run of blanks, line ends and control characters
 * becomes a space, and there is none at either end. */
char *clean_line(const char *text);

/* The offsets of the letters after and before the one at `at`, or of the text's ends. A letter is
 * what a reader takes for one, such as an e with two accents. */
size_t letter_after(const char *text, size_t at);
size_t letter_before(const char *text, size_t at);

#endif
