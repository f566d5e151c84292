/* JSON written in C strings, and the manual. */
#ifndef TESTS_ENGINE_SUPPORT_TEXT_H
#define TESTS_ENGINE_SUPPORT_TEXT_H

/* Turns each ' into ", so that JSON needs no backslashes. */
void double_the_quotes(char *text);

/* Fails unless docs/cards.md has the keyword, as code. */
void expect_in_manual(const char *keyword);

#endif
