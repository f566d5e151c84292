/* Our own exp() and log() agree with the C library's. */
#include "engine/base/maths.h"
#include "tests/engine/support/suites.h"

START_TEST(they_are_right_to_a_few_millionths)
{
    for (int step = -2000; step <= 2000; step++) {
        float x = (float)step / 100;
        float grown = expf(x);

        ck_assert_float_eq_tol(exponential(x) / grown, 1, 5e-6);
        ck_assert_float_eq_tol(logarithm(grown), x, 5e-6);
    }
    ck_assert_float_eq_tol(power(9, 0.5f), 3, 1e-5);
}
END_TEST

START_TEST(any_log_odds_give_a_chance)
{
    ck_assert_float_eq(chance_from(0), 0.5f);
    ck_assert_float_eq(chance_from(1e30f), 1);
    ck_assert(chance_from(-1e30f) > 0 && chance_from(-1e30f) < 1e-30f);
}
END_TEST

void add_maths_tests(TCase *tests)
{
    tcase_add_test(tests, they_are_right_to_a_few_millionths);
    tcase_add_test(tests, any_log_odds_give_a_chance);
}
