/* Every job, used once in the same position, does just what its card says. */
#include <stdlib.h>
#include <string.h>

#include "tests/engine/support/position.h"

/* `picks` answers the job's questions; a "d" is for being done with arranging. Played cards are
 * 2 (own bluff), 3 (own honest card) and 9 (seat 1's ace). */
static const struct {
    const char *id;
    const char *picks;
    const char *events;
} jobs[] = {
    {"prospector", "", "money:2"},
    {"pickpocket", "1", "money:2<1"},
    {"busker", "", "money:3"},
    {"tracker", "7 3", "safe_seen:7 mark_placed:3@7"},
    {"porter", "1 14", "safes_swapped:1,14 money:2"},
    {"maid", "5", "mark_removed:0@5 mark_removed:1@6 mark_placed:0@6 mark_placed:1@5 money:2"},
    {"janitor", "1", "run_out:cook scoundrel_made:0 money:2"},
    {"lawyer", "", "freed:0 money:1"},
    {"barber", "9", "card_seen:1 switched_on:0"},
    {"cook", "", "money:2 money:1"},
    {"bartender", "", "money:3"},
    {"painter", "0 2", "mark_placed:2@0 money:1"},
    {"dealer", "5", "card_buried:5 card_drawn:0 money:2"},
    {"beggar", "", "money:1<1 money:1<2"},
    {"cowpoke", "", "money:2"},
    {"mailman", "", "money:1"},
    {"gambler", "2", "card_revealed:1 money:5"},
    {"gunslinger", "2", "jailed:2 money:2"},
    {"preacher", "3", "card_revealed:3 reputation:0+1"},
    {"tinkerer", "", "money:-2 tech:1"},
    {"foreman", "0", "ability:0 money:7 money:1"},
    {"mime", "2", "copied:cog tech:1"},
    {"conductor", "", "ability:0 money:7 ability:2 tech:1"},
    {"lookout", "7 3", "safe_seen:7 mark_placed:3@7"},
    {"undertaker", "0", "dismissed:coin tech:1 money:4"},
    {"recruiter", "0 d", "money:-1 hired:tracker scoundrel_made:0"},
    {"spy", "2", "safe_seen:10 money:1<2"},
    {"forger", "5 4 0 0", "mark_removed:0@5 mark_placed:4@5 mark_placed:0@0"},
    {"magician", "1", "copied:cook money:2 money:1"},
    {"teamster", "", "money:1 switched_on:0"},
    {"bandit", "4", "safe_stolen:4 safe_seen:4 money:1"},
    {"butler", "", "ability:5 money:3"},
    {"chemist", "", "jailed:0 tech:2"},
    {"surveyor", "7 2 13 4", "safe_seen:7 mark_placed:2@7 safe_seen:13 mark_placed:4@13"},
    {"reporter", "2", "money:-2 reputation:2-1"},
    {"deputy", "", "money:3 switched_on:0"},
    {"auctioneer", "", "money:1 switched_on:0"},
    {"doctor", "", "freed:0 tech:1"},
    {"inventor", "", "tech:1"},
    {"professor", "", "money:-3 tech:2"},
    {"banker", "", "money:2"},
    {"mayor", "", "money:-3 reputation:0+1"},
    {"judge", "1", "jailed:1 tech:1"},
    {"burglar", "9", "safe_stolen:9 safe_seen:9"},
    {"smuggler", "", "money:2 switched_on:0"},
    {"tycoon", "", "money:-6 tech:3"},
    {"astronomer", "1 14", "safe_seen:1 safe_seen:14"},
    {"blacksmith", "", "money:-2 tech:2"},
    {"general", "", "money:-2 tech:2"},
    {"medium", "3 d", "money:-2 hired:tycoon"},
    {"blaster", "14", "safe_stolen:14 safe_seen:14"},
    {"appraiser", "0 2", "mark_placed:2@0 tech:1"},
    {"hypnotist", "9 1", "card_seen:1 money:3<1"},
    {"diva", "", "tech:1"},
    {"aeronaut", "8", "safe_seen:8"},
    {"curator", "", "money:2 switched_on:0"},
    {"marshal", "", "freed:0"},
    {"ringmaster", "d", "ability:0 money:7 ability:2 tech:1"},
    {"alchemist", "2", "dismissed:cog tech:2"},
    {"cardsharp", "2", "card_revealed:1 tech:2"},
};

/* The jobs that do more in an end space, or with nobody in jail. */
static const struct {
    const char *id;
    const char *picks;
    const char *events;
} favoured_jobs[] = {
    {"mailman", "", "money:1 money:2"},
    {"lookout", "7 3", "safe_seen:7 mark_placed:3@7 money:2"},
    {"aeronaut", "8", "safe_seen:8 tech:1"},
    {"marshal", "", "reputation:0+1"},
};

/* Day 2. Seat 0 has $10, 1 reputation, safe 0, marks on safes 5 and 6, and a doubted bluff on
 * slot 2, and has just played an honest 3. Its crew is a coin, a gap and a cog. Seat 1 has
 * safe 10. A $7 tycoon tops the discards. */
static void set_up_position(void)
{
    set_position(3, 3);
    Table start = *table;

    plan(1, 2);
    doubt(1);
    finish_turn();
    for (int rival = 1; rival < 3; rival++) {
        plan(1, 1);
        finish_turn();
    }
    memcpy(table->saloon, start.saloon, sizeof start.saloon);
    table->discards[table->discard_count++] = scoundrel("bullish", "tycoon");
    table->day = 2;
    players[0].money = 10;
    players[0].reputation = 1;
    give_safe(0, 0);
    give_safe(1, 10);
    give_mark(0, 5, 0);
    give_mark(0, 6, 1);
    put_in_crew(0, 0, "steely", "coin");
    put_in_crew(0, 2, "steely", "cog");
    plan(3, 3);
}

static const char *use_job(const char *id, int space, const char *picks)
{
    put_in_crew(0, space, "sunburnt", id);
    trace();
    act(MOVE_USE_CREW, space);
    while (*picks) {
        if (*picks == 'd') {
            act(MOVE_DONE_ARRANGING, 0);
        } else {
            pick((int)strtol(picks, NULL, 10));
        }
        picks += strcspn(picks, " ");
        picks += strspn(picks, " ");
    }
    ck_assert_msg(!table_is_deciding(table), "%s asks for more", id);
    return trace() + strlen("ability:1 ");
}

START_TEST(each_job_does_what_its_card_says)
{
    set_up_position();
    ck_assert_str_eq(use_job(jobs[_i].id, 1, jobs[_i].picks), jobs[_i].events);
}
END_TEST

START_TEST(a_step_with_a_condition_happens_when_it_holds)
{
    set_up_position();
    players[0].jailed = 0;
    ck_assert_str_eq(use_job(favoured_jobs[_i].id, 4, favoured_jobs[_i].picks),
                     favoured_jobs[_i].events);
}
END_TEST

START_TEST(every_standard_job_is_listed_here)
{
    ck_assert_int_eq(standard->job_count, COUNT_OF(jobs));
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        ck_assert_msg(deck_find_job(standard, jobs[i].id) != NONE, "%s", jobs[i].id);
    }
}
END_TEST

void add_jobs_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_job_does_what_its_card_says, 0, COUNT_OF(jobs));
    tcase_add_loop_test(tests, a_step_with_a_condition_happens_when_it_holds, 0,
                        COUNT_OF(favoured_jobs));
    tcase_add_test(tests, every_standard_job_is_listed_here);
}
