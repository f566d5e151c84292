/* Runs the engine's suites; CK_RUN_SUITE picks one. */
#include <stdlib.h>

#include "tests/engine/support/stage.h"

enum { TIMEOUT_SECONDS = 240 };

int main(void)
{
    static const struct {
        const char *name;
        void (*add_tests)(TCase *tests);
    } suites[] = {
        {"turn", add_turn_tests},
        {"safes", add_safes_tests},
        {"day", add_day_tests},
        {"chains", add_chains_tests},
        {"properties", add_properties_tests},
        {"deck", add_deck_tests},
        {"card_text", add_card_text_tests},
        {"traits", add_traits_tests},
        {"jobs", add_jobs_tests},
        {"record", add_record_tests},
        {"wire", add_wire_tests},
        {"bots", add_bots_tests},
        {"reading", add_reading_tests},
    };
    SRunner *runner = srunner_create(NULL);

    for (int i = 0; i < COUNT_OF(suites); i++) {
        Suite *suite = suite_create(suites[i].name);
        TCase *tests = tcase_create(suites[i].name);

        tcase_add_unchecked_fixture(tests, load_decks, free_decks);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        suites[i].add_tests(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;

    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
