/* What the stars ask, as it is worded. */
#include <string.h>

#include "engine/trail/trail.h"
#include "tests/support/checks.h"
#include "ui/prompt/goal_text.h"

static Assets assets = {SOURCE_ROOT};
static Phrases *phrases;
static Stop *stop;

static void load(void)
{
    phrases = phrases_load(&assets);
    stop = trail_open_stop("kingmaker", &(Error){.gist = GIST_OTHER});
}

static void unload(void)
{
    stop_free(stop);
    phrases_free(phrases);
}

static const struct {
    Goal goal;
    const char *english, *chinese;
} EXAMPLES[] = {
    {{1, {{MEASURE_PLACE, true, 1, .where = NONE}}}, "Win the game", "赢下这一局"},
    {{1, {{MEASURE_PLACE, true, 1, .where = NONE, .seat = 1}}}, "See that Pip wins", "让小皮获胜"},
    {{1, {{MEASURE_BLUFFS, true, 0, 5, NONE}}}, "Never bluff in slot 5", "从不在栏位5虚张声势"},
    {{1, {{MEASURE_STEALS, false, 1, .where = LOCATION_DEPOT}}},
     "Steal at least once from the Depot",
     "至少盗取1个仓库的保险箱"},
    {{2, {{MEASURE_HIRES, false, 5, .where = NONE}, {MEASURE_REPUTATION, true, -1, .where = NONE}}},
     "Hire at least 5 scoundrels. End with a reputation of at most −1",
     "至少雇佣5名狂徒，终局时声誉至多为−1"},
};

START_TEST(a_goal_is_worded_from_its_data)
{
    const Goal *goal = &EXAMPLES[_i].goal;
    Sentence english = goal_text((Wording){phrases, LANGUAGE_EN}, stop, goal);
    Sentence chinese = goal_text((Wording){phrases, LANGUAGE_ZH}, stop, goal);

    ck_assert_str_eq(english.text, EXAMPLES[_i].english);
    ck_assert_str_eq(chinese.text, EXAMPLES[_i].chinese);
}
END_TEST

START_TEST(every_bound_that_a_stop_may_set_has_words)
{
    for (Language language = LANGUAGE_EN; language <= LANGUAGE_ZH; language++) {
        for (int amount = _i == MEASURE_PLACE || _i == MEASURE_LEAD; amount <= 2; amount++) {
            Aim aim = {_i, _i != MEASURE_LEAD, amount, .where = NONE};
            Sentence words = aim_text((Wording){phrases, language}, stop, &aim);

            ck_assert_msg(!words.missing && !strchr(words.text, '{'), "%s", measure_keyword(_i));
        }
    }
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("goal_text");
    TCase *tests = tcase_create("goal_text");

    tcase_add_unchecked_fixture(tests, load, unload);
    tcase_add_loop_test(tests, a_goal_is_worded_from_its_data, 0, COUNT_OF(EXAMPLES));
    tcase_add_loop_test(tests, every_bound_that_a_stop_may_set_has_words, 0, MEASURE_COUNT);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
