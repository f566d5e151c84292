#include "tests/support/checks.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void expect_contains(const char *text, const char *part, const char *file, int line)
{
    /* Check gives up on a message that is too long. */
    ck_assert_msg(strstr(text, part), "%s:%d: no \"%s\" in \"%.1000s\"", file, line, part, text);
}

int run_suite(Suite *suite)
{
    SRunner *runner = srunner_create(suite);

    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;

    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
