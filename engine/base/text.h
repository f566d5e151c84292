/* Small jobs on UTF-8 text. None depends on the system's locale. */
#ifndef ENGINE_BASE_TEXT_H
#define ENGINE_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* Drops a last character that was cut short. */
void trim_broken_character(char *text);

/* Makes any bytes one line of UTF-8: a control character becomes a space, and a stray byte "?". */
void mend_line(char *text);

void lower_ascii(char *text);

/* Each reads decimal digits and nothing else: no sign, and no blanks. */
bool seed_from_text(const char *text, uint64_t *seed);
bool count_from_text(const char *text, int least, int most, int *count);

#endif
