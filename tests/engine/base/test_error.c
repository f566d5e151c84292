/* Whatever an error quotes, it comes out as one line of UTF-8, which JSON can carry. */
#include "engine/base/error.h"
#include "tests/engine/support/suites.h"

static const struct {
    const char *quoted, *shown;
} QUOTES[] = {
    {"狂徒 é 🤠", "狂徒 é 🤠"},
    {"two\r\nlines", "two  lines"},
    {"cut off \xE7\x8B", "cut off "},
    {"near '\xE7' here", "near '?' here"},
    {"stray \x80 overlong \xC0\xAF surrogate \xED\xA0\x80.", "stray ? overlong ?? surrogate ???."},
};

START_TEST(an_error_is_one_line_of_utf8)
{
    Error error;

    error_set(&error, "%s", QUOTES[_i].quoted);
    ck_assert_str_eq(error.text, QUOTES[_i].shown);
}
END_TEST

void add_error_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_error_is_one_line_of_utf8, 0, COUNT_OF(QUOTES));
}
