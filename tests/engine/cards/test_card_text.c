/* Card text says what the data says, in both languages, and fits its place. */
#include <string.h>

#include "engine/cards/card_text.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"

enum { BRIEF_COLUMNS = 14, BRIEF_LINES = 3 };

static const struct {
    const char *trait;
    const char *job;
    Words text;
} sentences[] = {
    {"ancient", "bartender", {{"On slot A or 6: gain $3.", "打出到栏位A或6时：获得3元。"}}},
    {"hungry",
     "tinkerer",
     {{"On slot 2, 4 or 6, if nobody is poorer: pay $2 to gain 1 tech.",
       "打出到栏位2、4或6时，若没有人比你穷：支付2元，获得1技术。"}}},
    {"starborn",
     "blaster",
     {{"On slot 6 and when hired: steal a safe at the Laboratory.",
       "打出到栏位6时及雇佣时：在实验室盗取一个保险箱。"}}},
    {"deathless",
     "teamster",
     {{"On any slot, pay $1: gain $1, and hold 1 more safe from now on.",
       "打出到任意栏位时，先付1元：获得1元；此后可多持有1个保险箱。"}}},
    {"stubborn",
     "marshal",
     {{"On slot 6, act twice: gain 1 reputation if you have nobody in jail; then free 1 of your "
       "henchmen.",
       "打出到栏位6时，执行两次：若你没有心腹在监狱中，获得1声誉；然后释放你的1个心腹。"}}},
};

/* A Chinese character is as wide as two Latin ones. */
static int columns(const char *text, size_t length)
{
    int width = 0;

    for (size_t i = 0; i < length; i++) {
        width += (unsigned char)text[i] < 0x80 ? 1 : 2 * ((unsigned char)text[i] >= 0xC0);
    }
    return width;
}

/* English breaks at spaces, and Chinese anywhere. */
static int wrapped_lines(const char *text, Language language)
{
    int lines = 1;
    int used = 0;

    if (language == LANGUAGE_ZH) {
        return (columns(text, strlen(text)) + BRIEF_COLUMNS - 1) / BRIEF_COLUMNS;
    }
    while (*text) {
        size_t length = strcspn(text, " ");

        used += (used > 0) + columns(text, length);
        if (used > BRIEF_COLUMNS) {
            lines++;
            used = columns(text, length);
        }
        text += length + (text[length] == ' ');
    }
    return lines;
}

static bool has_chinese(const char *text)
{
    return columns(text, strlen(text)) != (int)strlen(text);
}

START_TEST(a_scoundrel_reads_as_one_sentence)
{
    for (int language = 0; language < language_count(); language++) {
        CardText text =
            scoundrel_text(deck, scoundrel(sentences[_i].trait, sentences[_i].job), language);

        ck_assert_str_eq(text.text, sentences[_i].text.in[language]);
    }
}
END_TEST

START_TEST(the_numbers_in_the_text_come_from_the_data)
{
    Job job = deck->jobs[deck_find_job(deck, "teamster")];

    job.effect.steps[0].amount = 11;
    job.effect.steps[1].amount = 2;
    job.brief.in[LANGUAGE_EN] = "{2} and ${1}";
    CardText effect = job_effect(&job, LANGUAGE_EN);
    CardText brief = job_brief(&job, LANGUAGE_EN);

    ck_assert_str_eq(effect.text, "Gain $11, and hold 2 more safes from now on.");
    ck_assert_str_eq(brief.text, "2 and $11");
}
END_TEST

START_TEST(a_standard_brief_quotes_every_amount_and_fits_the_small_card)
{
    for (const Job *job = standard->jobs; job < standard->jobs + standard->job_count; job++) {
        CardText brief = job_brief(job, _i);

        ck_assert_msg(wrapped_lines(brief.text, _i) <= BRIEF_LINES, "too long: %s", brief.text);
        for (int step = 0; step < job->effect.count; step++) {
            const char placeholder[] = {'{', '1' + step, '}', '\0'};

            ck_assert_msg(!op_takes_amount(job->effect.steps[step].op) ||
                              strstr(job->brief.in[_i], placeholder),
                          "%s lacks %s", job->face.id, placeholder);
        }
    }
}
END_TEST

START_TEST(a_standard_tag_fits_the_small_card)
{
    for (int i = 0; i < standard->trait_count; i++) {
        CardText tag = trait_tag(&standard->traits[i], _i);

        ck_assert_msg(columns(tag.text, strlen(tag.text)) <= (_i == LANGUAGE_EN ? 13 : 14),
                      "too long: %s", tag.text);
    }
}
END_TEST

START_TEST(all_3000_have_a_name_and_a_sentence_in_each_language)
{
    for (int trait = 0; trait < standard->trait_count; trait++) {
        for (int job = 0; job < standard->job_count; job++) {
            CardText name = scoundrel_name(standard, (Scoundrel){trait, job}, _i);
            CardText text = scoundrel_text(standard, (Scoundrel){trait, job}, _i);

            EXPECT(has_chinese(name.text) == (_i == LANGUAGE_ZH));
            EXPECT(has_chinese(text.text) == (_i == LANGUAGE_ZH));
            EXPECT(!strchr(name.text, ' ') == (_i == LANGUAGE_ZH));
            EXPECT(!strpbrk(text.text, "#@[]{}|") && !strstr(text.text, "  "));
        }
    }
}
END_TEST

START_TEST(leaders_and_technology_have_a_name_and_a_line_in_each_language)
{
    for (int i = 0; i < LEADER_COUNT + PIECE_COUNT; i++) {
        const Portrait *portrait =
            i < LEADER_COUNT ? &standard->leaders[i] : &standard->pieces[i - LEADER_COUNT];

        ck_assert_int_eq(has_chinese(portrait->name.in[_i]), _i == LANGUAGE_ZH);
        ck_assert_int_eq(has_chinese(portrait->flavour.in[_i]), _i == LANGUAGE_ZH);
    }
}
END_TEST

void add_card_text_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scoundrel_reads_as_one_sentence, 0, COUNT_OF(sentences));
    tcase_add_test(tests, the_numbers_in_the_text_come_from_the_data);
    tcase_add_loop_test(tests, a_standard_brief_quotes_every_amount_and_fits_the_small_card, 0,
                        language_count());
    tcase_add_loop_test(tests, a_standard_tag_fits_the_small_card, 0, language_count());
    tcase_add_loop_test(tests, all_3000_have_a_name_and_a_sentence_in_each_language, 0,
                        language_count());
    tcase_add_loop_test(tests, leaders_and_technology_have_a_name_and_a_line_in_each_language, 0,
                        language_count());
}
