/* The odds of what a safe holds, against sums done on paper. */
#include <stdio.h>

#include "engine/odds/safe_odds.h"
#include "tests/engine/support/position.h"

enum { RIVAL = 1, ESTATE_SAFE = 5, LABORATORY_SAFE = 10, ESTATE_PIECE = 6, LABORATORY_PIECE = 12 };

/* The fixed deck's sets are 4 4 4 4 5 5, 2 3 4 5 6 6 and 2 2 2 6 7 7. */
static View first_view(void)
{
    View view;

    set_position(2, 2);
    game_view(&game, 0, &view);
    return view;
}

/* As "value:ways value:ways of count = mean in tenths". */
static void expect_safe(const View *view, SafeId safe, const char *expected)
{
    SafeOdds odds = safe_odds(view, deck, safe);
    char text[96];
    int length = 0;

    for (int i = 0; i < odds.value_count; i++) {
        length += snprintf(text + length, sizeof text - length, "%d:%d ", odds.values[i].value,
                           odds.values[i].ways);
    }
    snprintf(text + length, sizeof text - length, "of %d = %d", odds.count,
             safe_odds_mean_tenths(&odds));
    ck_assert_str_eq(text, expected);
}

START_TEST(an_unseen_safe_is_any_of_its_sets_six)
{
    View view = first_view();

    expect_safe(&view, 0, "4:4 5:2 of 6 = 43");
    expect_safe(&view, ESTATE_SAFE, "2:1 3:1 4:1 5:1 6:2 of 6 = 43");
    expect_safe(&view, LABORATORY_SAFE, "2:3 6:1 7:2 of 6 = 43");
}
END_TEST

START_TEST(seen_safes_narrow_the_odds_of_their_own_set_only)
{
    View view = first_view();

    view.pieces[LABORATORY_SAFE + 1] = LABORATORY_PIECE;
    view.pieces[LABORATORY_SAFE + 2] = LABORATORY_PIECE + 1;
    view.pieces[LABORATORY_SAFE + 3] = LABORATORY_PIECE + 5;
    view.table.safes[LABORATORY_SAFE].marks[RIVAL] = 0;
    expect_safe(&view, LABORATORY_SAFE, "2:1 6:1 7:1 of 3 = 50");
    expect_safe(&view, LABORATORY_SAFE + 3, "7:1 of 1 = 70");
    expect_safe(&view, ESTATE_SAFE, "2:1 3:1 4:1 5:1 6:2 of 6 = 43");
    for (int i = 1; i < SAFES_PER_LOCATION; i++) { /* the last still has a twin out of the game */
        view.pieces[ESTATE_SAFE + i] = ESTATE_PIECE + i;
    }
    expect_safe(&view, ESTATE_SAFE, "2:1 6:1 of 2 = 40");
}
END_TEST

void add_safe_odds_tests(TCase *tests)
{
    tcase_add_test(tests, an_unseen_safe_is_any_of_its_sets_six);
    tcase_add_test(tests, seen_safes_narrow_the_odds_of_their_own_set_only);
}
