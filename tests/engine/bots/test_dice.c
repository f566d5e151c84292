/* A bot's dice. No test can show that a function is one-way, so this shows that it is SipHash. */
#include "engine/bots/dice.h"
#include "tests/engine/support/suites.h"

/* From `openssl mac -macopt hexkey:KEY -macopt size:8 SIPHASH`, all numbers little-endian. */
START_TEST(the_dice_are_siphash_keyed_by_the_seed)
{
    static const struct {
        uint64_t seed;
        int move_number;
        uint64_t state;
    } known[] = {
        {0, 0, UINT64_C(0x7BF55E51B22B9698)},
        {1, 0, UINT64_C(0x2F75EC272795FF30)},
        {1, 1, UINT64_C(0x491435C8C0F350CD)},
        {7, 250, UINT64_C(0x78FC8C5EA0E74F46)},
        {UINT64_C(0x0706050403020100), 50462976, UINT64_C(0x5A09244B81E07DFB)},
        {UINT64_C(0xFFFFFFFFFFFFFFFF), 2147483647, UINT64_C(0xAB6A2A5FB1199AFC)},
    };

    for (int i = 0; i < COUNT_OF(known); i++) {
        ck_assert_uint_eq(bot_dice(known[i].seed, known[i].move_number).state, known[i].state);
    }
}
END_TEST

void add_dice_tests(TCase *tests)
{
    tcase_add_test(tests, the_dice_are_siphash_keyed_by_the_seed);
}
