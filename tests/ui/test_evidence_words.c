/* The case for a doubt, as it is worded. */
#include "tests/support/checks.h"
#include "ui/lang/evidence_words.h"
#include "ui/lang/standing_words.h"

static Assets assets = {SOURCE_ROOT};

static EvidenceWords words_for(Language language, const Evidence *evidence)
{
    Phrases *phrases = phrases_load(&assets);
    EvidenceWords words = evidence_words(phrases, language, evidence);

    phrases_free(phrases);
    return words;
}

START_TEST(the_chance_the_record_and_the_stakes_are_all_told)
{
    Evidence evidence = {
        .slot = 4,
        .card = NONE,
        .percent = 25,
        .reason = REASON_PLAYED_YESTERDAY,
        .shown = {3, {{1, 4, 4, true}, {1, 5, 0, false}, {1, 1, 1, true}}},
        .stakes = {.gain = 2, .steps = 1, .bounty = 3, .loss = 2, .jail_matters = true}};
    EvidenceWords words = words_for(LANGUAGE_EN, &evidence);

    ck_assert_str_eq(words.chance.text, "25%");
    ck_assert_str_eq(words.question.text, "they hold it");
    ck_assert_str_eq(words.shown.text, "Shown: bluffed with 0; honest with 4, A");
    ck_assert_str_eq(words.if_right.text, "Right: +1 reputation = +2 tech +$3; they −2 tech");
    ck_assert_str_eq(words.if_wrong.text, "Wrong: your henchman goes to jail");
}
END_TEST

START_TEST(a_card_that_has_been_seen_gets_a_verdict_and_no_chance)
{
    Evidence evidence = {.slot = 4, .card = 0, .reason = REASON_SEEN_HERE};
    EvidenceWords words = words_for(LANGUAGE_EN, &evidence);

    ck_assert_str_eq(words.chance.text, "Bluff!");
    ck_assert_str_eq(words.question.text, "it is the 0");
    ck_assert_str_eq(words.if_right.text, "Right: your reputation is full");
}
END_TEST

START_TEST(what_a_rule_adds_is_told_as_it_falls_on_the_doubter)
{
    Deck *deck = deck_load_default(&(Error){0});
    Phrases *phrases = phrases_load(&assets);
    Evidence evidence = {
        .card = NONE,
        .stakes = {.gain = 2,
                   .steps = 1,
                   .jail_matters = true,
                   .in_need = NO_SCOUNDREL,
                   .fed = NO_SCOUNDREL,
                   .if_right = {1, {deck_find_rule(deck, "sore-loser")}, .money = -4, .jailed = 1},
                   .if_wrong = {1, {deck_find_rule(deck, "lawyer-arrives")}, .money = -3}}};
    EvidenceWords words = words_for(LANGUAGE_EN, &evidence);
    Sentence caution = doubt_caution(phrases, LANGUAGE_EN, deck, &evidence.stakes);

    ck_assert_str_eq(words.if_right.text, "Right: +2 tech, −$4, your henchman jailed");
    ck_assert_str_eq(words.if_wrong.text, "Wrong: henchman jailed, −$3");
    ck_assert_str_eq(caution.text, "Sore Loser: if you are right, −$4, your henchman jailed. "
                                   "Lawyer Steps Off Stagecoach: if you are wrong, −$3.");
    phrases_free(phrases);
    deck_free(deck);
}
END_TEST

START_TEST(a_repeated_claim_is_told_with_its_own_chance)
{
    Phrases *phrases = phrases_load(&assets);
    Evidence evidence = {.slot = 5, .card = NONE, .shown = {1, {{2, 3, 0, false}}}};
    Sentence on_the_day = repeated_claim_words(phrases, LANGUAGE_EN, &evidence, 2);
    Sentence day_after = repeated_claim_words(phrases, LANGUAGE_EN, &evidence, 3);

    ck_assert_str_eq(on_the_day.text, "Or 25% at most, if yesterday's unshown 5 was true.");
    ck_assert_str_eq(day_after.text, "Or just 25%, if yesterday's unshown 5 was true.");
    phrases_free(phrases);
}
END_TEST

START_TEST(an_estimate_keeps_its_marks_apart_from_its_safes)
{
    Phrases *phrases = phrases_load(&assets);
    RunningScore standing = {.unseen = 2, .unseen_tenths = 127, .marks_tenths = 7};
    Sentence account = standing_account(phrases, LANGUAGE_EN, &standing, true);

    ck_assert_str_eq(account.text,
                     "2 unseen safes: about 12.0\nMarks there that may be true: about 0.7");
    phrases_free(phrases);
}
END_TEST

START_TEST(every_reason_has_words_in_both_languages)
{
    Evidence evidence = {.slot = 4, .card = NONE, .reason = _i};

    ck_assert(!words_for(LANGUAGE_EN, &evidence).reason.missing);
    ck_assert(!words_for(LANGUAGE_ZH, &evidence).reason.missing);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("evidence_words");
    TCase *tests = tcase_create("evidence_words");

    tcase_add_test(tests, the_chance_the_record_and_the_stakes_are_all_told);
    tcase_add_test(tests, a_card_that_has_been_seen_gets_a_verdict_and_no_chance);
    tcase_add_test(tests, what_a_rule_adds_is_told_as_it_falls_on_the_doubter);
    tcase_add_test(tests, a_repeated_claim_is_told_with_its_own_chance);
    tcase_add_test(tests, an_estimate_keeps_its_marks_apart_from_its_safes);
    tcase_add_loop_test(tests, every_reason_has_words_in_both_languages, 0, REASON_OTHERS_SEEN + 1);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
