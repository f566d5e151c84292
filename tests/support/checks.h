/* What every C test adds to Check. It needs nothing of the game. */
#ifndef TESTS_SUPPORT_CHECKS_H
#define TESTS_SUPPORT_CHECKS_H

#include <check.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define CONTAINS(text, part) expect_contains(text, part, __FILE__, __LINE__)
void expect_contains(const char *text, const char *part, const char *file, int line);

/* Runs the tests and frees the suite. Returns main()'s status: a failure too if none ran. */
int run_suite(Suite *suite);

#endif
