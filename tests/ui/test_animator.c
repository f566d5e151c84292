/* Who is said to have put a scoundrel to work. */
#include "tests/support/checks.h"
#include "ui/motion/animator.h"

enum { FOREMAN, GUNSLINGER };

/* The job that the Sleepy Gunslinger, who works on turn 3 or 4, is said to obey; or NONE. */
static int boss_on_turn(const Deck *deck, int turn)
{
    static Animator animator;
    View view = {.table = {.player_count = 2, .turns_played = 2 * (turn - 1), .turn.slot = 4}};
    Player *player = &view.table.players[0];

    for (int space = 0; space < CREW_SPACES; space++) {
        player->crew[space] = NO_SCOUNDREL;
    }
    player->slots_used = (bit(turn) - 1) << (5 - turn);
    player->crew[FOREMAN] = (Scoundrel){.trait = deck_find_trait(deck, "stubborn"),
                                        .job = deck_find_job(deck, "foreman")};
    player->crew[GUNSLINGER] = (Scoundrel){.trait = deck_find_trait(deck, "sleepy"),
                                           .job = deck_find_job(deck, "gunslinger")};
    animator_reset(&animator, &view);
    for (int space = FOREMAN; space <= GUNSLINGER; space++) {
        ck_assert(!scoundrel_exists(animator_boss(&animator, deck)));
        animator_begin(
            &animator,
            &(Event){EVENT_ABILITY, .slot = 4, .space = space, .scoundrel = player->crew[space]},
            NULL);
    }
    return animator_boss(&animator, deck).job;
}

START_TEST(a_foreman_is_named_when_the_condition_does_not_hold)
{
    Deck *deck = deck_load_default(&(Error){0});

    ck_assert_int_eq(boss_on_turn(deck, 2), deck_find_job(deck, "foreman"));
    ck_assert_int_eq(boss_on_turn(deck, 3), NONE);
    deck_free(deck);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("animator");
    TCase *tests = tcase_create("animator");

    tcase_add_test(tests, a_foreman_is_named_when_the_condition_does_not_hold);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
