/* The standard deck is complete, and a home-made one is read kindly or refused clearly. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/reader.h"
#include "engine/cards/card_text.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/text.h"

#define TRAIT(fields) "{\"traits\": [{\"id\": \"odd\", " fields "}]}"
#define JOB(fields) "{\"jobs\": [{\"id\": \"odd\", " fields "}]}"
#define STEP(fields) JOB("\"effect\": [{" fields "}]")

static const struct {
    const char *text;
    const char *message;
} mistakes[] = {
    {"", "my.json: line 1: the text is empty"},
    {"{\"jobs\": [1,\r\n ]}", "line 2: remove the comma"},
    {TRAIT("\"slots\": [2],"), "line 1: remove the comma"},
    {"// mine\n{}", "line 1: JSON cannot have comments"},
    {"{\"jobs\": \"\\狂\"}", "line 1: a backslash in text must be written twice"},
    {"{'jobs': []}", "straight double quotes"},
    {"{“jobs”: []}", "straight double quotes"},
    {"{\"jobs\"：[]}", "colons must be ASCII"},
    {TRAIT("\"name\": \"\xD7\xDF\xD4\xCB\""), "line 1: this is not UTF-8"},
    {TRAIT("\"name\": \"a\\u0000\""), "text cannot hold"},
    {TRAIT("\"slots\": [2], \"cost\": \"1\""), "from -20 to 20, without quotes"},
    {TRAIT("\"slots\": [2], \"twice\": \"true\""), "true or false, without quotes"},
    {"{\r\n\r\n\"traits\": [,]}", "my.json: line 3: "},
    {"\xFF\xFE{", "save it as UTF-8"},
    {"[]", "my.json: expected an object"},
    {"[[[[[[[[[[[[]]]]]]]]]]]]", "nested more than"},
    {"{\"trait\": []}", "unknown key \"trait\""},
    {"{\"jobs\": [], \"JOBS\": []}", "\"jobs\" is given twice"},
    {"{\"jobs\": []}", "\"jobs\" must be a list of 1 to 128"},
    {"{\"jobs\": [7]}", "job 1: expected an object"},
    {"{\"jobs\": [{}]}", "job 1: needs \"id\""},
    {"{\"leaders\": [{\"id\": \"solo\"}]}", "\"leaders\" must be a list of 4"},
    {"{\"technology\": {}}", "technology: \"depot\" is missing"},
    {"{\"numbers\": 3}", "numbers: expected an object"},
    {"{\"numbers\": {\"marks\": [1, 2]}}", "numbers: \"marks\" must be a list of 7"},
    {"{\"numbers\": {\"piles\": {\"2x2\": [9, 9, 1, 1, 1]}}}",
     "\"2x2\" needs as many traits as jobs"},
    {TRAIT("\"cost\": 1"), "my.json: trait \"odd\": it would never fire"},
    {TRAIT("\"slots\": [0]"), "\"slots\" must be a whole number from 1 to 6"},
    {TRAIT("\"slots\": [\"K\"]"), "\"slots\" cannot be \"k\""},
    {TRAIT("\"slots\": [2], \"cost\": 1.5"), "\"cost\" must be a whole number"},
    {TRAIT("\"slots\": [2], \"tech\": 3"), "\"tech\" must be a whole number from 0 to 2"},
    {TRAIT("\"slots\": [2], \"twice\": 1"), "\"twice\" must be true or false"},
    {TRAIT("\"slots\": [2], \"colour\": \"black\""), "(choose from: blue, red)"},
    {TRAIT("\"slots\": [2], \"picture\": \"../x\""), "needs \"picture\", made of letters"},
    {TRAIT("\"slots\": [2], \"name\": \"a\\nb\""), "\"name\" must be one line"},
    {TRAIT("\"slots\": [2], \"name\": {\"fr\": \"x\"}"), "unknown key \"fr\""},
    {TRAIT("\"slots\": [2]}, {\"id\": \"ODD\", \"slots\": [3]"), "this id is used twice"},
    {JOB("\"cost\": 1"), "job \"odd\": \"effect\" is missing"},
    {JOB("\"effect\": [{\"do\": \"scout\"}], \"brief\": \"{1}\""), "in \"brief\", braces must"},
    {JOB("\"effect\": [{\"do\": \"gain\"}], \"text\": \"{\""), "in \"text\", braces must"},
    {STEP("\"do\": \"dance\""), "\"do\" cannot be \"dance\" (choose from: gain, "},
    {STEP("\"do\": \"gain\", \"amount\": 21"), "\"amount\" must be a whole number from 0 to 20"},
    {STEP("\"do\": \"scout\", \"amount\": 2"), "\"scout\" takes no \"amount\""},
    {STEP("\"do\": \"gain\", \"at\": \"depot\""), "\"gain\" takes no \"at\""},
    {STEP("\"do\": \"bounty\"}, {\"do\": \"extra_safe\""), "only one step that lasts"},
};

static Deck *load(const char *text, Error *error)
{
    return deck_load_text(text, strlen(text), "my.json", error);
}

START_TEST(the_standard_deck_has_the_colours_that_the_rules_list)
{
    const int expected[COLOUR_COUNT] = {40, 10, 16, 22, 22};
    int counts[COLOUR_COUNT] = {0};

    for (int i = 0; i < standard->trait_count; i++) {
        counts[standard->traits[i].face.colour]++;
    }
    for (int i = 0; i < standard->job_count; i++) {
        counts[standard->jobs[i].face.colour]++;
    }
    ck_assert_mem_eq(counts, expected, sizeof counts);
}
END_TEST

START_TEST(no_two_traits_have_the_same_rules)
{
    for (int i = 0; i < standard->trait_count; i++) {
        for (int j = 0; j < i; j++) {
            CardText a = trait_trigger(&standard->traits[i], LANGUAGE_EN);
            CardText b = trait_trigger(&standard->traits[j], LANGUAGE_EN);

            ck_assert_msg(strcmp(a.text, b.text) != 0, "%s and %s", standard->traits[i].face.id,
                          standard->traits[j].face.id);
        }
    }
}
END_TEST

static Effect without_amounts(Effect effect)
{
    for (int i = 0; i < effect.count; i++) {
        effect.steps[i].amount = 0;
    }
    return effect;
}

START_TEST(no_two_jobs_have_the_same_rules_and_thirty_differ_by_more_than_a_number)
{
    int kinds = 0;

    for (int i = 0; i < standard->job_count; i++) {
        Effect shape = without_amounts(standard->jobs[i].effect);
        bool new_kind = true;

        for (int j = 0; j < i; j++) {
            Effect other = without_amounts(standard->jobs[j].effect);

            ck_assert_msg(
                !same_bytes(&standard->jobs[i].effect, &standard->jobs[j].effect, sizeof(Effect)),
                "%s and %s", standard->jobs[i].face.id, standard->jobs[j].face.id);
            new_kind &= !same_bytes(&shape, &other, sizeof shape);
        }
        kinds += new_kind;
    }
    ck_assert_int_ge(kinds, 30);
}
END_TEST

START_TEST(a_mistake_is_named_with_its_file_and_its_line_or_card)
{
    Error error;

    ck_assert_ptr_null(load(mistakes[_i].text, &error));
    CONTAINS(error.text, mistakes[_i].message);
    ck_assert_ptr_null(strchr(error.text, '\n'));
}
END_TEST

START_TEST(a_whole_number_may_have_a_decimal_point)
{
    Error error;
    Deck *mine = load(TRAIT("\"slots\": [2], \"cost\": -3.0"), &error);

    ck_assert_msg(mine, "%s", error.text);
    ck_assert_int_eq(mine->traits[0].face.cost, -3);
    deck_free(mine);
}
END_TEST

START_TEST(a_file_that_is_missing_a_folder_or_too_large_is_refused)
{
    char *huge = calloc(MAX_JSON_BYTES + 1, 1);
    Error error;

    ck_assert_ptr_null(deck_load_text(huge, MAX_JSON_BYTES + 1, "huge.json", &error));
    free(huge);
    ck_assert_str_eq(error.text, "huge.json: larger than 4 MB");
    ck_assert_ptr_null(deck_load_file("no-such.json", &error));
    ck_assert_str_eq(error.text, "no-such.json: No such file or directory");
    ck_assert_ptr_null(deck_load_file(TEST_FIXTURES, &error));
    CONTAINS(error.text, "directory");
}
END_TEST

START_TEST(byte_order_marks_line_endings_and_letter_case_make_no_difference)
{
    Error error;
    Deck *mine =
        load("\xEF\xBB\xBF\r\n\r\n{\"Jobs\": [{\"ID\": \"Thief\", \"Colour\": \"BLACK\",\r\n"
             "\"Effect\": [{\"DO\": \"Steal\", \"At\": \"Depot\", \"If\": \"Last_Day\"}]}]}\r\n",
             &error);

    ck_assert_msg(mine, "%s", error.text);
    ck_assert_str_eq(mine->jobs[0].face.id, "thief");
    ck_assert_int_eq(mine->jobs[0].face.colour, COLOUR_BLACK);
    ck_assert_str_eq(job_effect(&mine->jobs[0], LANGUAGE_EN).text,
                     "Steal a safe at the Depot if it is the last day.");
    deck_free(mine);
}
END_TEST

START_TEST(what_a_deck_leaves_out_gets_a_default)
{
    Error error;
    Deck *mine = load(JOB("\"name\": {\"zh\": \"怪人\"}, \"effect\": [{\"do\": \"gain\"}], "
                          "\"brief\": {\"en\": \"+${1}\"}"),
                      &error);

    ck_assert_msg(mine, "%s", error.text);
    ck_assert_str_eq(mine->jobs[0].face.picture, "odd");
    ck_assert_str_eq(mine->jobs[0].face.name.in[LANGUAGE_EN], "怪人");
    ck_assert_str_eq(job_brief(&mine->jobs[0], LANGUAGE_EN).text, "+$1");
    ck_assert_str_eq(job_brief(&mine->jobs[0], LANGUAGE_ZH).text, "获得1元。");
    ck_assert_int_eq(mine->trait_count, standard->trait_count);
    deck_free(mine);
}
END_TEST

START_TEST(a_deck_borrows_from_the_standard_deck_of_its_own_version)
{
    const uint8_t first_marks[MARK_COUNT] = {2, 3, 4, 5, 6, 7, 0};
    Error error;
    Deck *first = load("{\"numbers\": {}}", &error);
    Deck *second = load("{\"version\": 2}", &error);

    ck_assert_mem_eq(first->numbers.marks, first_marks, MARK_COUNT);
    ck_assert_int_eq(first->pieces[PIECE_COUNT - 1].value, 7);
    ck_assert(job_has_op(&first->jobs[deck_find_job(first, "tycoon")], OP_TECH));
    ck_assert_int_eq(score_part_count(first), 5);
    ck_assert(json_equal(second->json, standard->json));
    ck_assert_int_eq(score_part_count(second), 4);
    deck_free(first);
    deck_free(second);
}
END_TEST

START_TEST(only_version_1_has_tech_that_is_not_icons)
{
    Error error;
    Deck *mine =
        load("{\"version\": 2, \"jobs\": [{\"id\": \"odd\", \"effect\": [{\"do\": \"tech\"}]}]}",
             &error);

    ck_assert_str_eq(job_effect(&mine->jobs[0], LANGUAGE_EN).text, "Add 1 tech icon here.");
    ck_assert(job_has_op(&mine->jobs[0], OP_ICONS) && !job_has_op(&mine->jobs[0], OP_TECH));
    deck_free(mine);
}
END_TEST

START_TEST(the_manuals_example_deck_deals_all_its_cards)
{
    Setup setup = setup_default(2, 2, 1);
    Error error;
    Deck *example = deck_load_file(SOURCE_ROOT "/docs/example-cards.json", &error);

    ck_assert_msg(example, "%s", error.text);
    game_start(&game, example, &setup, NULL);
    ck_assert_int_eq(count_scoundrels(&game), 6);
    deck_free(example);
}
END_TEST

static void expect_terms_listed(const Term *terms, int count)
{
    for (int i = 0; i < count; i++) {
        expect_in_manual(terms[i].keyword);
    }
}

START_TEST(the_manual_lists_the_whole_vocabulary)
{
    expect_terms_listed(op_terms, OP_COUNT);
    expect_terms_listed(per_terms, PER_COUNT);
    expect_terms_listed(condition_terms, IF_COUNT);
}
END_TEST

void add_deck_tests(TCase *tests)
{
    tcase_add_test(tests, the_standard_deck_has_the_colours_that_the_rules_list);
    tcase_add_test(tests, no_two_traits_have_the_same_rules);
    tcase_add_test(tests, no_two_jobs_have_the_same_rules_and_thirty_differ_by_more_than_a_number);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_file_and_its_line_or_card, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, a_whole_number_may_have_a_decimal_point);
    tcase_add_test(tests, a_file_that_is_missing_a_folder_or_too_large_is_refused);
    tcase_add_test(tests, byte_order_marks_line_endings_and_letter_case_make_no_difference);
    tcase_add_test(tests, what_a_deck_leaves_out_gets_a_default);
    tcase_add_test(tests, a_deck_borrows_from_the_standard_deck_of_its_own_version);
    tcase_add_test(tests, only_version_1_has_tech_that_is_not_icons);
    tcase_add_test(tests, the_manuals_example_deck_deals_all_its_cards);
    tcase_add_test(tests, the_manual_lists_the_whole_vocabulary);
}
