/* What the cards say: icons composed from any deck's operations, and the whole of any legal text.
 */
#include "engine/cards/rule_text.h"
#include "tests/support/checks.h"
#include "ui/cards/brief.h"
#include "ui/cards/rule_cards.h"
#include "ui/cards/scoundrel.h"

static Assets assets = {SOURCE_ROOT};
static SDL_Surface *screen;
static SDL_Renderer *renderer;
static Ui *ui;
static Deck *standard, *longest;

static void set_up(void)
{
    Error error;

    screen =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS_MIN_W, CANVAS_MIN_H, 32, SDL_PIXELFORMAT_ARGB8888);
    renderer = SDL_CreateSoftwareRenderer(screen);
    ui = ui_open(&assets, NULL, renderer);
    ck_assert_msg(ui, "%s", assets.problem);
    ui->type.noting = true;
    standard = deck_load_default(&error);
    longest = deck_load_file(TEST_FIXTURES "/longest-cards.json", &error);
    ck_assert_msg(standard && longest, "%s", error.text);
}

static void tear_down(void)
{
    ck_assert_str_eq(ui->missing_phrase, "");
    deck_free(standard);
    deck_free(longest);
    ui_close(ui);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

static const char *brief_of(const Deck *deck, const char *id)
{
    return brief_job(ui, &deck->jobs[deck_find_job(deck, id)], BRIEF_RUN_ON);
}

START_TEST(a_brief_is_composed_from_the_operations)
{
    const Job *undertaker = &standard->jobs[deck_find_job(standard, "undertaker")];

    ck_assert_str_eq(brief_of(standard, "judge"),
                     with_icons(ui, "Jail a rival's henchman. +1<tech> if you doubt a card"));
    ck_assert_str_eq(brief_of(standard, "tycoon"),
                     with_icons(ui, "Pay $4: +1<tech> per safe you hold"));
    CONTAINS(brief_of(standard, "surveyor"), "Scout the Estate and the Laboratory");
    ck_assert_str_eq(brief_of(longest, "prose"), icon_amount(ui, ICON_MONEY, 1));
    ck_assert_str_eq(brief_gist(ui, &undertaker->effect), icon_amount(ui, ICON_TECH, 1));
    ck_assert_ptr_null(brief_gist_in_a_word(ui, &undertaker->effect));
    ck_assert_str_eq(
        brief_gist_in_a_word(ui, &standard->jobs[deck_find_job(standard, "mime")].effect), "Copy↔");
}
END_TEST

START_TEST(a_decks_own_brief_stays_text)
{
    Error error;
    Deck *saved = deck_load_json(standard->json, "a save", &error);
    const char *with_an_icon =
        "{\"jobs\": [{\"id\": \"j\", \"effect\": [{\"do\": \"gain\"}], \"brief\": \"\\u0010\"}]}";

    ck_assert_str_eq(brief_of(longest, "own-brief"), "<money> 1 <tech>");
    ck_assert_str_eq(brief_of(saved, "tycoon"), brief_of(standard, "tycoon"));
    ck_assert_ptr_null(deck_load_text(with_an_icon, strlen(with_an_icon), "mine", &error));
    CONTAINS(error.text, "no control characters");
    deck_free(saved);
}
END_TEST

/* Nothing is left unfilled, and the amount is there if the operation has one. */
static void expect_wording(Step step)
{
    const Effect effect = {{step}, 1};
    const char *brief = brief_effect(ui, &effect, BRIEF_RUN_ON);

    ck_assert_msg(*brief && !strpbrk(brief, "<>{}"), "%s", brief);
    ck_assert_msg(!op_takes_amount(step.op) || strstr(brief, "17"), "%s", brief);
    ck_assert_str_ne(brief_gist(ui, &effect), "");
    brief_verb(ui, &step); /* tear_down() notices if its phrase is missing */
}

START_TEST(every_word_of_the_vocabulary_has_a_brief)
{
    ui->language = _i;
    for (Op op = 0; op < OP_COUNT; op++) {
        expect_wording((Step){.op = op, .where = NONE, .amount = 17});
        if (op_takes_location(op)) {
            expect_wording((Step){.op = op, .where = LOCATION_ESTATE});
        }
    }
    for (Per per = 0; per < PER_COUNT; per++) {
        expect_wording((Step){.op = OP_GAIN, .per = per, .where = NONE, .amount = 17});
    }
    for (Condition condition = 0; condition < IF_COUNT; condition++) {
        expect_wording((Step){.op = OP_GAIN, .condition = condition, .where = NONE, .amount = 17});
    }
}
END_TEST

static void append_unspaced(char *to, const char *text)
{
    for (to += strlen(to); *text; text++) {
        if (*text != ' ') {
            *to++ = *text;
        }
    }
    *to = '\0';
}

static void expect_shown(const char *text)
{
    char drawn[4096] = "", wanted[sizeof(CardText)] = "";

    for (int i = 0; i < ui->type.noted_count; i++) {
        append_unspaced(drawn, ui->type.noted[i].text);
        ck_assert_msg(!ui->type.noted[i].overflows, "%s", ui->type.noted[i].text);
    }
    append_unspaced(wanted, text);
    CONTAINS(drawn, wanted);
}

static void expect_nothing_overlaps(void)
{
    const NotedLine *lines = ui->type.noted;
    SDL_Rect shared;

    for (int i = 0; i < ui->type.noted_count; i++) {
        for (int j = 0; j < i; j++) {
            ck_assert_msg(!SDL_IntersectRect(&lines[i].pixels, &lines[j].pixels, &shared),
                          "%s overlaps %s", lines[i].text, lines[j].text);
        }
    }
}

static void draw_enlarged(Scoundrel scoundrel)
{
    ui_begin(ui, 0);
    draw_large_card(ui, scoundrel_card(longest, scoundrel), (Rect){0, 0, 360, 504}, 0);
}

START_TEST(the_enlarged_card_shows_the_whole_of_the_longest_legal_texts)
{
    ui->language = _i;
    for (int i = 0; i < longest->trait_count * longest->job_count; i++) {
        Scoundrel scoundrel = {i / longest->job_count, i % longest->job_count};
        const Trait *trait = &longest->traits[scoundrel.trait];
        const Job *job = &longest->jobs[scoundrel.job];

        draw_enlarged(scoundrel);
        expect_shown(trait->face.name.in[_i]);
        expect_shown(job->face.name.in[_i]);
        expect_shown(trait_trigger(trait, _i).text);
        expect_shown(job_effect(job, _i).text);
        expect_nothing_overlaps();
    }
}
END_TEST

START_TEST(the_longest_prose_stays_large_enough_to_read)
{
    ui->language = _i;
    draw_enlarged(
        (Scoundrel){deck_find_trait(longest, "every-twist"), deck_find_job(longest, "prose")});
    ck_assert_int_gt(ui->type.noted_count, 10);
    for (int i = 0; i < ui->type.noted_count; i++) {
        ck_assert_float_ge(ui->type.noted[i].size, MIN_TEXT_SIZE - 0.01F);
    }
}
END_TEST

static void expect_rule_printed(const Rule *rule, float smallest)
{
    expect_shown(rule->name.in[ui->language]);
    expect_shown(rule_text(rule, ui->language).text);
    expect_nothing_overlaps();
    for (int i = 0; i < ui->type.noted_count; i++) {
        const NotedLine *line = &ui->type.noted[i];

        ck_assert_msg(line->size >= smallest - 0.01F, "%s: %s is small", rule->id, line->text);
        ck_assert_msg(!line->lacks_glyph, "%s", line->text);
    }
}

static void expect_rule_fits(const Deck *deck, RuleId id, float smallest)
{
    const Rule *rule = &deck->rules[id];
    const Rect card = {0, 0, RULE_CARD_W, RULE_CARD_H};

    ui_begin(ui, 0);
    if (rule->variant == VARIANT_TALENTS) {
        draw_talent_card(ui, deck, id, card);
    } else if (rule->variant == VARIANT_TRICK_SAFES) {
        draw_sheet_card(ui, deck, id, NONE, card);
    } else {
        draw_clipping(ui, deck, id, (Rect){0, 0, CLIPPING_W, CLIPPING_H});
        expect_rule_printed(rule, smallest);
        ui_begin(ui, 0);
        draw_front_page(ui, deck, id, MAX_DAYS, (Rect){0, 0, FRONT_PAGE_W, FRONT_PAGE_H});
    }
    expect_rule_printed(rule, smallest);
}

START_TEST(every_standard_rule_is_printed_whole_and_large_enough_to_read)
{
    ui->language = _i;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        RuleRange section = standard->sections[variant];

        ck_assert_int_lt(section.first, section.end);
        for (RuleId id = section.first; id < section.end; id++) {
            expect_rule_fits(standard, id, MIN_TEXT_SIZE);
            expect_shown(standard->rules[id].flavour.in[_i]);
            CONTAINS(rule_picture(ui, &standard->rules[id]), standard->rules[id].picture);
        }
    }
}
END_TEST

START_TEST(a_wordy_home_made_rule_is_printed_whole_with_the_general_picture)
{
    Deck deck = *standard;

    ui->language = _i;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        RuleId id = deck.sections[variant].first;
        Rule *rule = &deck.rules[id];

        rule->picture = "undrawn";
        rule->name = longest->jobs[deck_find_job(longest, "prose")].face.name;
        rule->flavour = longest->jobs[deck_find_job(longest, "prose")].text;
        while (rule->count < MAX_CLAUSES) {
            rule->clauses[rule->count++] = rule->clauses[0];
        }
        expect_rule_fits(&deck, id, 0);
        CONTAINS(rule_picture(ui, rule), "/general");
        ck_assert(picture_exists(ui->canvas, rule_picture(ui, rule)));
    }
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("cards");
    TCase *tests = tcase_create("cards");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_brief_is_composed_from_the_operations);
    tcase_add_test(tests, a_decks_own_brief_stays_text);
    tcase_add_loop_test(tests, every_word_of_the_vocabulary_has_a_brief, 0, LANGUAGE_ZH + 1);
    tcase_add_loop_test(tests, the_enlarged_card_shows_the_whole_of_the_longest_legal_texts, 0,
                        LANGUAGE_ZH + 1);
    tcase_add_loop_test(tests, the_longest_prose_stays_large_enough_to_read, 0, LANGUAGE_ZH + 1);
    tcase_add_loop_test(tests, every_standard_rule_is_printed_whole_and_large_enough_to_read, 0,
                        LANGUAGE_ZH + 1);
    tcase_add_loop_test(tests, a_wordy_home_made_rule_is_printed_whole_with_the_general_picture, 0,
                        LANGUAGE_ZH + 1);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
